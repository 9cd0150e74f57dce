import { runNode, scratch } from "@nomos/test-kit";
import { expect, it } from "vitest";
import { cli, Project } from "../project.fixture.js";

it("explains a command and a file: facts, fired rules and near misses", async () => {
  const project = await Project.initialised({ "notes.md": "\nIt should work now.\n" });
  project.addRules({
    id: "prod",
    when: [{ command_program: ["?c", "deploy"] }, { command_flag: ["?c", "--prod"] }],
    then: { block: "No." },
  });
  expect(await project.json("explain", "deploy --staging; git add -A")).toMatchObject({
    verdict: "warn",
    facts: expect.arrayContaining([
      { predicate: "command_flag", args: ["deploy --staging", "--staging"] },
    ]),
    fired: [{ ruleId: "llm-warn-git-add-all" }],
    near_misses: expect.arrayContaining([
      expect.objectContaining({ rule_id: "prod", stopped_by: '{"command_flag":["?c","--prod"]}' }),
    ]),
  });
  expect((await project.run("explain", "notes.md")).stdout).toMatch(
    /should-work-claim at notes.md:2[\s\S]*Verdict: block/,
  );
  expect(await project.json("stats")).toMatchObject({ checks: 0, rules: [] });
});

it("validates and migrates rules, with the documented exit codes", async () => {
  const old = {
    id: "a",
    conditions: [{ predicate: "file_pth", args: ["x"] }],
    actions: [{ action_type: "log", params: ["m"] }],
  };
  const project = new Project({ ".phronesis/rules.json": [old], "bad.json": "{" });
  expect(await project.run("validate")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("did you mean file_path?"),
  });
  expect(await project.run("validate", "bad.json")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bad.json:1:2/),
  });
  const migrate = async (...flags) =>
    (await project.run("migrate-rules", ".phronesis/rules.json", ...flags)).status;
  expect([await migrate("--check"), await migrate(), await migrate("--check")]).toEqual([1, 0, 0]);
});

it("shows the journey, the evidence and the work unit", async () => {
  const project = await Project.initialised(
    { ".phronesis/bugs.json": [{ bug_id: "7", test: "adds" }] },
    "--packs",
    "journey,confidence",
  );
  expect((await project.run("confidence")).stdout).toMatch(
    /low[\s\S]*tests +missing +missing; run the tests/,
  );
  expect((await project.run("unit", "start", "--bug", "8")).stderr).toContain(
    "the open ones are 7",
  );
  await project.run("unit", "start", "--bug", "7");
  const ran = {
    tool_name: "Bash",
    tool_input: { command: "node --test" },
    tool_response: { stdout: "ok 1 - adds\n# pass 1\n# fail 0\n" },
  };
  await runNode(cli, ["post-check"], { cwd: project.root, input: JSON.stringify(ran) });
  expect(await project.json("confidence")).toMatchObject({
    subject: "bug-7",
    band: "high",
    signals: ["compile", "tests", "bug:7"],
  });
  expect((await project.run("journey", "--explain", "warn-edits-without-build")).stdout).toMatch(
    /Bash +build outcome:compile_ok[\s\S]*waits for/,
  );
  expect(await project.json("unit", "end")).toEqual({ subject: "bug-7" });
  expect((await project.json("toolchains")).toolchains.map(({ id }) => id)).toContain("pytest");
});

it("answers a user's mistake with one line and exit 2", async () => {
  const cwd = scratch();
  for (const args of [["stats"], ["stats", "--since", "soon"], ["frobnicate"], ["explain"]]) {
    expect(await runNode(cli, args, { cwd })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.not.stringContaining("    at "),
    });
  }
  expect((await runNode(cli, ["claude-hook", "--help"], { cwd })).stdout).toContain("Example");
});
