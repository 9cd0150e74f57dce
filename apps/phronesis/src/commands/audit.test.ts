import { fileURLToPath } from "node:url";
import { runNode, scratch, writeFiles } from "@nomos/test-kit";
import { expect, test } from "vitest";

const cli = fileURLToPath(new URL("../../dist/phronesis.cjs", import.meta.url));
const phronesis = (cwd: string, ...args: string[]) => runNode(cli, args, { cwd });

const noEval = {
  id: "no-eval",
  audit: true,
  when: [{ code_matches: ["python", "eval($CODE)"] }],
  then: { warn: "Do not evaluate ?CODE." },
  examples: {
    fires: [{ path: "a.py", content: "eval(a)" }],
    passes: [{ path: "a.py", content: "# eval(a)" }],
  },
};

test("the hook and the audit agree, and the trend shows the fix", async () => {
  const content = "\neval(a)\n";
  const cwd = scratch({ ".phronesis/rules.json": [noEval] });
  const input = JSON.stringify({
    cwd,
    tool_name: "Write",
    tool_input: { file_path: "a.py", content },
  });
  const hook = await runNode(cli, ["pre-check"], { cwd, input });
  expect(hook.stderr).toContain("no-eval at a.py:2: Do not evaluate a.");
  writeFiles(cwd, { "a.py": content });
  const found = await phronesis(cwd, "audit", "--fail-on", "warn");
  expect(found).toMatchObject({
    status: 1,
    stderr: "",
    stdout: expect.stringContaining("a.py:2:1  Do not evaluate a."),
  });
  const scoped = await phronesis(
    cwd,
    "audit",
    "--fail-on",
    "block",
    "--path",
    "a.py",
    "--format",
    "sarif",
  );
  expect([scoped.status, JSON.parse(scoped.stdout).runs[0].results.length]).toEqual([0, 1]);
  writeFiles(cwd, { "a.py": "" });
  expect((await phronesis(cwd, "audit", "--fail-on", "warn")).status).toBe(0);
  expect((await phronesis(cwd, "trend")).stdout).toMatch(/no-eval +warn +█▁ +1 +0 +-1/);
});

test("threads share a large tree, and each file is counted once", async () => {
  const text = `${"value = call(1, 2)\n".repeat(150)}eval(a)\n`;
  const paths = Array.from({ length: 300 }, (_, at) => `m${100 + at}.py`);
  const cwd = scratch({
    ".phronesis/rules.json": [noEval],
    ...Object.fromEntries(paths.map((path) => [path, text])),
  });
  const { files } = JSON.parse((await phronesis(cwd, "audit", "--json")).stdout).rules[0];
  expect(files).toMatchObject(paths.map((path) => ({ path, lines: [151] })));
});

test.each([
  ["missing rules", {}, "phronesis init"],
  ["broken rules", { ".phronesis/rules.json": "{" }, "not valid JSON"],
  [
    "a rule that fails",
    {
      ".phronesis/rules.json": [{ ...noEval, when: [{ __script__: "facts[9].args == 1" }] }],
      "a.py": "",
    },
    "the audit is incomplete: a.py",
  ],
])("an audit with %s exits 2", async (_, files, message) => {
  expect(await phronesis(scratch(files), "audit")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("test exits 1 on a miss or a false alarm, and names each", async () => {
  const { fires, passes } = noEval.examples;
  const swapped = { ...noEval, id: "swapped", examples: { fires: passes, passes: fires } };
  const cwd = scratch({ ".phronesis/rules.json": [noEval, swapped] });
  const { status, stdout } = await phronesis(cwd, "test");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /swapped {2}examples.fires\[0\]\n {2}miss.*examples.passes\[0\]\n {2}false alarm/s,
  );
  expect(await phronesis(cwd, "test", "no-eval")).toMatchObject({
    status: 0,
    stdout: "2 of 2 examples passed.\n",
  });
});
