import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BeliefBase, reconstructView, ruleFromFof } from "@nomos/endoxa-governance";
import { hasPostgres, Postgres, runNode, scratch, workspaceRoot } from "@nomos/test-kit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { PostgresLedgerStore } from "./index.js";

const DOORS = 4;
// Half of the tellers say that each door is open, and half that it is shut.
const TELLER = `
  import { once } from "node:events";
  import { setTimeout as sleep } from "node:timers/promises";
  import { BeliefBase } from "@nomos/endoxa-governance";
  import { PostgresLedgerStore } from "@nomos/store-postgres";
  const [url, id] = process.argv.slice(1);
  const store = new PostgresLedgerStore(url);
  const base = new BeliefBase(store);
  console.log("ready");
  await once(process.stdin.resume(), "end");
  for (let door = 0; door < ${DOORS}; ) {
    const target = (id % 2 ? "open" : "shut") + "(door" + door + ")";
    const belief = { atom: target, confidence: 0.5 + id / 100 };
    try {
      const { position, ops } = await base.tell(belief, { actor: "teller" + id });
      console.log(JSON.stringify({ position, ops }));
      door++;
    } catch (error) {
      if (!/^(store_unreachable|57P0.)$/.test(error.code)) throw error;
      console.log("failed");
      await sleep(300);
    }
  }
  await store.close();`;

describe.skipIf(!hasPostgres())("a fleet", { timeout: 180_000 }, () => {
  let server: Postgres;
  beforeAll(() => {
    server = new Postgres();
    return server.start();
  });
  afterAll(() => server.stop());
  const cli = (name, url, ...args) =>
    runNode(`${workspaceRoot}/apps/${name}/dist/${name}.js`, args, {
      cwd: scratch(),
      env: { NOMOS_DATABASE_URL: url },
    });

  it("of 32 processes keeps one consistent ledger, and loses nothing to a kill -9 of the server", async () => {
    const url = server.newUrl();
    const store = new PostgresLedgerStore(url);
    await new BeliefBase(store).addRules([
      ruleFromFof("fof(apart, axiom, ![X]: ~(open(X) & shut(X))).", { confidence: 1 }),
    ]);
    const cwd = new URL("..", import.meta.url);
    const tellers = Array.from({ length: 32 }, (_, id) =>
      spawn(process.execPath, ["--input-type=module", "-e", TELLER, url, `${id}`], {
        cwd,
        stdio: ["pipe", "pipe", "inherit"],
      }),
    );
    const lines = [];
    let restarted = Promise.resolve();
    const hear = (line) => {
      if (lines.push(line) === 32) for (const teller of tellers) teller.stdin.end();
      if (lines.length === 32 + 20) restarted = server.kill().then(() => server.start());
    };
    for (const teller of tellers) createInterface(teller.stdout).on("line", hear);
    const exits = await Promise.all(tellers.map((teller) => once(teller, "close")));
    await restarted;
    expect(exits.map(([code]) => code)).toEqual(Array(32).fill(0));
    expect(lines).toContain("failed");
    const ledger = await store.read().finally(() => store.close());
    const acknowledged = lines.filter((line) => line[0] === "{").map((line) => JSON.parse(line));
    expect(acknowledged).toHaveLength(32 * DOORS);
    for (const { position, ops } of acknowledged) {
      expect(ledger.slice(position - ops.length, position)).toEqual(ops);
      const view = reconstructView(ledger.slice(0, position));
      const holds = (atom) => view.get(atom)?.truthValue === true;
      for (let door = 0; door < DOORS; door++)
        expect(holds(`open(door${door})`) && holds(`shut(door${door})`)).toBe(false);
    }
  });

  it("is stopped everywhere as soon as `agentward open` returns, and while the server is down", async () => {
    const url = server.newUrl();
    const gate = () => cli("agentward", url, "gate", "--action", "rm -rf data");
    expect((await gate()).status).toBe(0);
    await cli("agentward", url, "open", "--id", "a", "--path", "data");
    expect(
      (await Promise.all([gate(), gate(), gate(), gate()])).map(({ status }) => status),
    ).toEqual([1, 1, 1, 1]);
    await cli("agentward", url, "clear", "--id", "a", "--token", "owner");
    expect((await gate()).status).toBe(0);
    await server.kill();
    const down = await Promise.all([
      gate(),
      cli("endoxa", url, "as-of"),
      cli("rulegraph", url, "status"),
    ]);
    await server.start();
    for (const { status, stdout, stderr } of down) {
      expect([status, stdout + stderr]).toEqual([
        2,
        expect.stringMatching(/^(?!.*of-the-test).*cannot be reached/s),
      ]);
    }
  });

  it("shares beliefs and rules through the commands", async () => {
    const url = server.newUrl();
    await cli("endoxa", url, "tell", "open(door)");
    expect((await cli("endoxa", url, "as-of")).stdout).toContain("open(door)");
    expect((await cli("rulegraph", url, "status", "--json")).stdout).toMatch(
      /^(?!.*of-the-test).*postgres:/s,
    );
    await cli("rulegraph", url, "add-rule", "backup", "Take a backup before each migration");
    expect((await cli("rulegraph", url, "query", "backup before a migration?")).stdout).toContain(
      "Take a backup",
    );
  });
});
