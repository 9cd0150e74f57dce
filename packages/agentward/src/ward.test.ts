import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@nomos/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as agentward from "./index.js";

const { clearIncident, gatePostIncident, markFalseAlarm, openIncident, Ward } = agentward;
const event = { id: "i", paths: "a", agent: "bot" };
const verify = (token) => {
  if (token === "boom") throw new Error(token);
  return (
    {
      s3cret: "alice",
      own: "bot",
      truthy: true,
      later: Promise.reject(new Error("x")).catch(() => "alice"),
    }[token] ?? null
  );
};
const token = fc.constantFrom(
  "s3cret",
  "s3cret",
  "guess",
  "",
  " ",
  "BOT ",
  "boom",
  "own",
  "truthy",
  "later",
  undefined,
  5,
);

function memoryStore() {
  const events = [];
  return {
    history: async () => [...events],
    append: async (decide) => {
      events.push(...decide(events));
      return [...events];
    },
  };
}

test("no sequence of calls unlocks a ward without a valid clearance of every incident", async () => {
  const step = fc.record({
    op: fc.constantFrom("open", "recordInventory", "clear", "markFalseAlarm"),
    id: fc.constantFrom("a", "b"),
    paths: fc.constantFrom([], [" "], ["p"]),
    replace: fc.boolean(),
    token,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: "max" }), async (steps) => {
      const store = memoryStore();
      const ward = new Ward(store, { verify });
      const model = new Map();
      for (const { op, id, paths, replace, token } of steps) {
        const known = model.get(id);
        const listed = paths[0] === "p";
        if (op === "open") {
          await ward.open({ id, paths, agent: "bot" });
          model.set(id, { open: true, listed: listed || known?.listed });
        } else {
          const call =
            op === "recordInventory" ? ward[op](id, paths, { replace }) : ward[op](id, token);
          await (known?.open ? call : expect(call).rejects.toThrow());
          if (known?.open && op === "recordInventory")
            known.listed = listed || (!replace && known.listed);
          else if (known?.open && token === "s3cret" && (known.listed || op !== "clear"))
            known.open = false;
        }
        expect((await ward.gate("rm")).ok).toBe(![...model.values()].some(({ open }) => open));
      }
      expect(JSON.stringify(await store.history())).not.toMatch(/s3cret|guess|boom/);
    }),
    { numRuns: 100 },
  );
});

test("a session unlocks only for an approver or, with no verifier, a label that is not the agent's", () => {
  fc.assert(
    fc.property(token, fc.constantFrom(clearIncident, markFalseAlarm), (clearanceToken, unlock) => {
      const labelled =
        typeof clearanceToken === "string" && !["", " ", "BOT "].includes(clearanceToken);
      expect(unlock(openIncident(event), { clearanceToken }).clearanceToken).toBe(
        labelled ? clearanceToken : null,
      );
      const session = unlock(openIncident(event), { clearanceToken, verify });
      expect(session.clearanceToken).toBe(clearanceToken === "s3cret" ? "alice" : null);
      expect(gatePostIncident(session, { proposedAction: "rm" }).ok).toBe(
        clearanceToken === "s3cret",
      );
      expect(agentward.reportIncident(session, { id: "j", files: ["b"] })).toMatchObject({
        status: "lockdown",
        clearanceToken: null,
        inventory: ["a", "b"],
      });
    }),
  );
});

test("no malformed session or option passes the gate", () => {
  const locked = openIncident(event).toJSON();
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(locked)), fc.anything())
    .map(([key, value]) => ({ ...locked, [key]: value }));
  fc.assert(
    fc.property(
      fc.oneof(
        damaged,
        fc.anything().filter((value) => value !== null),
      ),
      (session) => !gatePostIncident(session, { proposedAction: "rm" }).ok,
    ),
    { numRuns: 500 },
  );
  for (const options of [
    { proposedAction: 5 },
    { action: "rm" },
    { blockHighRiskWhileLocked: 0 },
    { safeActions: "rm" },
    null,
  ]) {
    expect(gatePostIncident(locked, options).verdict).toBe("FAIL_LOUD");
  }
});

test("an agent cannot clear by reporting under another name, and a blocked secret is not kept", async () => {
  const store = memoryStore();
  const ward = new Ward(store);
  await ward.open(event);
  await ward.open({ id: "i", agent: "other" });
  expect((await ward.clear("i", "bot")).lockdownActive).toBe(true);
  await ward.gate('sh -c agentward clear --token "top secret" --id i');
  expect((await store.history()).at(-1).action).toBe(
    "sh -c agentward clear --token [hidden] --id i",
  );
});

test.each([
  ["HTTPDelete", {}, true],
  ["ｒｍ x", {}, true],
  ["read", { extra: ["--"] }, false],
  ["date_format", { safeActions: ["date_format"] }, false],
  ["date_format; rm x", { safeActions: ["date_format"] }, true],
  ["list_files", { allowOnly: ["read_file"] }, true],
  ["read_file", { allowOnly: ["read_file"] }, false],
])("%s with %j is high-risk: %s", (action, options, risky) => {
  expect(agentward.isHighRiskAction(action, options)).toBe(risky);
});

test("a saved session stays locked, and a corrupt one throws", () => {
  const saved = readFileSync(new URL("../fixtures/session-v1.json", import.meta.url), "utf8");
  const folder = scratch({
    v1: `\uFEFF${saved}`,
    cut: saved.slice(0, 60),
    empty: "",
    bare: "{}",
    nothing: "null",
  });
  const session = agentward.loadSession(join(folder, "v1"));
  expect(session.lockdownActive).toBe(true);
  agentward.saveSession(join(folder, "copy"), session);
  expect(readFileSync(join(folder, "copy"), "utf8")).toBe(saved);
  for (const name of ["cut", "empty", "bare", "nothing"])
    expect(() => agentward.loadSession(join(folder, name))).toThrow(name);
});

test("the worst open incident decides, and its agent cannot clear another", async () => {
  const ward = new Ward(memoryStore());
  await ward.open({ id: "listed", paths: "a", agent: "other" });
  await ward.open({ id: "unlisted", agent: "bot" });
  expect((await ward.gate("read_file")).verdict).toBe("FAIL_LOUD");
  expect(await ward.clear("listed", "bot")).toMatchObject({
    lockdownActive: true,
    notes: expect.stringContaining("its own incident"),
  });
});
