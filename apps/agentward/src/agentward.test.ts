import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runNode, scratch } from "@nomos/test-kit";
import { expect, test } from "vitest";

const bin = join(import.meta.dirname, "../dist/agentward.js");
const cliIn = (cwd) => (line, input) => runNode(bin, line.split(" "), { cwd, input });

test.each(["file", "sqlite"])(
  "two incidents at once, from a subfolder, on the %s store",
  async (store) => {
    const cli = cliIn(join(scratch({ ".agentward/settings.json": { store }, "a/b/c": "" }), "a/b"));
    await Promise.all([cli("open --id one --path x --agent bot --by hook"), cli("open --id two")]);
    expect((await cli("gate --action read_file")).status).toBe(2);
    expect((await cli("inventory --id two y z")).stdout).toBe("y\nz\n");
    expect(await cli("clear --id one --token alice")).toMatchObject({
      status: 0,
      stdout: "Cleared by alice. Still locked by two.\n",
    });
    expect((await cli("gate --action rm")).status).toBe(1);
    expect((await cli("false-alarm --id two --token carol")).stdout).toContain(
      "The lock is lifted.",
    );
    expect((await cli("gate --action rm")).status).toBe(0);
    expect(JSON.parse((await cli("history --id one --json")).stdout)).toMatchObject([
      { event: "opened", by: "hook" },
      { event: "cleared", by: "alice" },
    ]);
  },
);

test("with approvers only a secret clears, and it is never kept or shown", async () => {
  const root = scratch();
  const cli = cliIn(root);
  const results = [
    await cli("add-approver --id alice", "a-very-long-secret\r\n"),
    await cli("open --id i --path x"),
    await cli("add-approver --id bot", "another-long-secret\n"),
    await cli("clear --id i --token wrong-secret"),
    await cli("status"),
    await cli("clear --id i --token - --json", "a-very-long-secret"),
  ];
  expect(results.map(({ status }) => status)).toEqual([0, 0, 2, 1, 1, 0]);
  expect(JSON.parse(results[5].stdout).clearance_token).toBe("alice");
  const files = readdirSync(join(root, ".agentward")).map((name) =>
    readFileSync(join(root, ".agentward", name), "utf8"),
  );
  expect(JSON.stringify([results, files])).not.toContain("-secret");
});

test("corrupt state is FAIL_LOUD, and a typo creates nothing", async () => {
  const corrupt = await cliIn(scratch({ ".agentward/history.jsonl": "junk" }))(
    "gate --action ls --json",
  );
  expect([corrupt.status, JSON.parse(corrupt.stdout).verdict]).toEqual([2, "FAIL_LOUD"]);
  const root = scratch();
  expect((await cliIn(root)("clear --id nope --token t")).status).toBe(2);
  expect(existsSync(join(root, ".agentward"))).toBe(false);
});
