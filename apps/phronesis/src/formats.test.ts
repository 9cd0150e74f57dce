import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cli, Project } from "./project.fixture.js";

function versionOne() {
  const project = new Project();
  for (const name of ["phronesis", "gemini"]) {
    const fixture = new URL(`../fixtures/project-v1/${name}`, import.meta.url);
    cpSync(fixture, join(project.root, `.${name}`), { recursive: true });
  }
  project.write({ ".phronesis/cli-path": cli });
  return project;
}

const output = async (project, ...args) => {
  const { stdout, stderr } = await project.run(...args);
  return stdout + stderr;
};

it("opens the settings of a version 1 project", async () => {
  const project = versionOne();
  expect(await project.run("validate")).toMatchObject({ status: 0, stderr: "" });
  expect(await output(project, "toolchains")).toMatch(/^make +toolchains\.json/m);
  expect(await output(project, "unit", "start", "--bug", "x")).toContain("the open ones are login");
  project.write({ ".phronesis/durable.md": "A note.\n".repeat(200) });
  expect((await output(project, "session-context")).length).toBeLessThanOrEqual(301);
});

it("runs a version 1 project's launcher, trial and layers, and undoes its wiring", async () => {
  const project = versionOne();
  expect((await project.call("deploy", { host: "gemini" })).status).toBe(0);
  expect(JSON.parse(project.read(".phronesis/log.jsonl"))).toMatchObject({
    v: 1,
    waived: "observed",
  });
  const rules = project.read(".phronesis/rules.json");
  await project.run("init", "--rules-only", "--enforce");
  expect(JSON.parse(project.read(".phronesis/starter-rules.json")).packs).toEqual(["journey"]);
  expect(JSON.parse(project.read(".phronesis/rules.json")).rules.map(({ id }) => id)).toEqual(
    expect.arrayContaining(JSON.parse(rules).rules.map(({ id }) => id)),
  );
  expect((await project.call("deploy", { host: "gemini" })).status).toBe(2);
  await project.run("deinit");
  expect(project.read(".gemini/settings.json")).toBe('{ "ui": {}, "hooks": {} }');
});

it("skips log lines of a later version", async () => {
  const project = versionOne();
  await project.call("deploy", { host: "gemini" });
  expect(await output(project, "stats")).toContain("no-deploy");
  project.write({
    ".phronesis/log.jsonl": project.read(".phronesis/log.jsonl").replace('"v":1', '"v":2'),
  });
  expect(await output(project, "stats")).not.toMatch(/no-deploy.*ago/);
});

it.each([".claude/settings.json", ".gitignore"])("loses no byte of a Latin-1 %s", async (name) => {
  const bytes = Buffer.from('{\n"name": "café"}\n', "latin1");
  const project = new Project({ [name]: bytes });
  expect(await project.run("init")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${name}:2: this is not UTF-8`),
  });
  expect(readFileSync(join(project.root, name))).toEqual(bytes);
  expect(() => project.read(".phronesis/rules.json")).toThrow("ENOENT");
});

it("reads names with spaces around them, and refuses a toolchain that matches anything", async () => {
  const project = versionOne();
  const journey = project.read(".phronesis/journey.json").replace('"build"', '" build "');
  const toolchains = [
    { id: " cargo ", matches: "^x" },
    { id: "any", matches: "" },
  ];
  project.write({ ".phronesis/journey.json": journey, ".phronesis/toolchains.json": toolchains });
  expect(await project.run("validate")).toMatchObject({ status: 1 });
  const listed = await output(project, "toolchains");
  expect(listed.match(/^ ?cargo +\S+/gm)).toEqual([expect.stringContaining("toolchains.json")]);
  expect(listed).toContain('matches is ""; expected a regex that is not empty');
});

it.each(["\r", "\r\n"])("reads a .phronesisignore whose lines end in %j", async (end) => {
  const rule = {
    id: "todo",
    audit: true,
    when: [{ new_content_contains: "TODO" }],
    then: { warn: "No." },
  };
  const project = new Project({
    ".phronesis/rules.json": { rules: [rule] },
    ".phronesisignore": ["\uFEFF# Generated", "a.txt", ""].join(end),
    "a.txt": "TODO",
  });
  expect((await project.json("audit")).exempt_files).toEqual(["a.txt"]);
});
