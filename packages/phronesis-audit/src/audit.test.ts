import { execFileSync } from "node:child_process";
import { chmodSync, renameSync, symlinkSync } from "node:fs";
import { type Project, packs } from "@nomos/phronesis-guard";
import { type Files, git, scratch, scratchRepository, writeFiles } from "@nomos/test-kit";
import { describe, expect, test } from "vitest";
import { audit } from "./audit.js";
import type { AuditReport } from "./report.js";

const noHack = {
  id: "no-hack",
  audit: true,
  when: [{ new_content_contains: "HACK" }],
  then: { block: "No." },
};
const starter = (id: string) => packs.flatMap((pack) => pack.rules).find((rule) => rule.id === id);
const anyType = starter("warn-ts-explicit-any-ast");

function project(rules: readonly unknown[], files: Files, make = scratch): Project {
  const root = make({ ".phronesis/rules.json": rules, ...files });
  return { root, folder: `${root}/.phronesis` };
}

function places({ rules }: AuditReport): string[] {
  return rules.flatMap(({ files }) =>
    files.flatMap(({ path, lines }) => lines.map((line) => `${path}:${line}`)),
  );
}

test("counts each occurrence and finding once, and a rule on the path at line 1", async () => {
  const twice = {
    ...noHack,
    when: [...noHack.when, { or: [{ file_extension_is: "ts" }, { file_path: "a.ts" }] }],
  };
  const gate = {
    id: "gate",
    phase: "audit",
    audit: true,
    when: [{ file_extension_is: "bak" }],
    then: { warn: "Old." },
  };
  const files = {
    "a.ts": "\uFEFF// HACK HACK\r\nfunction f(a: any, b: any) {}\r\n",
    "b.bak": "x\ny",
  };
  const report = await audit(
    project([anyType, gate, twice, { ...noHack, id: "off", audit: false }], files),
  );
  expect(places(report)).toEqual(["a.ts:1", "a.ts:1", "a.ts:2", "a.ts:2", "b.bak:1"]);
  expect(report).toMatchObject({ files_scanned: 2, totals: { blocked: 2, warned: 3, rules: 3 } });
  expect(report.rules[1]?.files[0]).toMatchObject({
    columns: [15, 23],
    details: [/in f /, /in f /].map((m) => expect.stringMatching(m)),
  });
});

describe.each([
  ["a repository", scratchRepository],
  ["a plain folder", scratch],
])("in %s", (_, make) => {
  test("ignored files are left out, and exempt ones get only syntax rules", async () => {
    const text = "let HACK: any";
    const files = {
      ".gitignore": "dist/\r\n*.gen.ts\n",
      "dist/a.ts": text,
      "a.gen.ts": text,
      "kept/.gitignore": "!a.gen.ts",
      "kept/a.gen.ts": "HACK",
      "old/.phronesisignore": "/b*",
      "old/b.ts": text,
      "inner/.phronesis/rules.json": [],
      "inner/a.ts": text,
    };
    const report = await audit(project([noHack, anyType], files, make));
    expect(places(report)).toEqual(["kept/a.gen.ts:1", "old/b.ts:1"]);
    expect(report.exempt_files).toEqual(["old/b.ts"]);
    expect(report.skipped_files).toEqual([
      { path: "inner", reason: "a project with rules of its own" },
    ]);
  });

  test("odd files are read or listed", async () => {
    const files = {
      "binary.ts": Buffer.from("HACK\0"),
      "deep.ts": `(a as any)${"\n.b".repeat(1500)}`,
      "huge.ts": "HACK\n".repeat(300_000),
      "latin1.ts": Buffer.from("// caf\xe9\nlet a: any", "latin1"),
      "min.js": "HACK();".repeat(1000),
      "utf16 é.ts": Buffer.from("\uFEFF\n\nlet a: any", "utf16le"),
    };
    const odd = project([noHack, anyType], files, make);
    symlinkSync(".", `${odd.root}/loop`);
    symlinkSync("self", `${odd.root}/self`);
    const report = await audit(odd);
    expect(places(report)).toEqual(["latin1.ts:2", "utf16 é.ts:3"]);
    expect(report.skipped_files.map(({ path, reason }) => `${path}: ${reason}`)).toEqual([
      "binary.ts: binary",
      "deep.ts: the code nests over 1000 levels deep",
      "huge.ts: larger than 1 MiB",
      "loop: a symbolic link",
      "min.js: minified",
      "self: a symbolic link",
    ]);
  });

  test.skipIf(process.getuid?.() === 0)(
    "unreadable files are listed (not for root, who reads all)",
    async () => {
      const closed = project([noHack], { "a.txt": "HACK" }, make);
      chmodSync(`${closed.root}/a.txt`, 0);
      expect((await audit(closed)).skipped_files).toEqual([
        { path: "a.txt", reason: "unreadable (EACCES)" },
      ]);
    },
  );
});

test.skipIf(process.platform === "win32")("a named pipe is not waited for", async () => {
  const piped = project([noHack], {});
  execFileSync("mkfifo", [`${piped.root}/pipe.ts`]);
  expect((await audit(piped)).skipped_files).toEqual([
    { path: "pipe.ts", reason: "not a regular file" },
  ]);
});

test("lists the rules that it cannot run, and the files on which a rule fails", async () => {
  const rules = [
    { ...noHack, id: "shell", when: [{ bash_command_matches: "a" }] },
    { ...noHack, id: "typo", when: [{ new_contnet_contains: "a" }] },
    { ...noHack, id: "unflagged", phase: "audit", audit: undefined },
    { ...noHack, id: "fails", when: [...noHack.when, { __script__: "facts[99].args == 1" }] },
  ];
  const report = await audit(project(rules, { "a.txt": "HACK", "b.txt": "" }));
  expect(report.skipped_rules.map(({ rule_id }) => rule_id)).toEqual([
    "shell",
    "typo",
    "unflagged",
  ]);
  expect(report.failed_files).toEqual([
    { path: "a.txt", reason: expect.stringContaining('"fails"') },
  ]);
  expect(report.files_scanned).toBe(1);
});

test("a scope narrows it, and a wrong one is refused", async () => {
  const tree = project([noHack, anyType], { "src/a.ts": "let HACK: any", "src2/a.ts": "HACK" });
  expect(places(await audit(tree, { path: "./src/", rule: "no-hack" }))).toEqual(["src/a.ts:1"]);
  await expect(audit(tree, { path: ".." })).rejects.toThrow("outside the project");
  await expect(audit(tree, { path: "lib" })).rejects.toThrow("does not exist");
  await expect(audit(tree, { rule: "hack" })).rejects.toThrow("no such rule");
  await expect(audit(tree, { since: "main" })).rejects.toThrow("not in a git repository");
});

test("since a ref, only what the branch adds is found", async () => {
  const old = "let a: any;\n";
  const files = {
    "app/.phronesis/rules.json": [anyType],
    "app/edited.ts": old,
    "app/moved.ts": `${old}f();`,
    "app/loose.ts": `${old}g();`,
    "app/fixed.ts": old,
  };
  const repository = scratchRepository(files);
  const root = `${repository}/app`;
  git(root, "branch", "work");
  writeFiles(root, { "fixed.ts": "" });
  git(root, "commit", "-qam", "Fix on main");
  git(root, "checkout", "-q", "work");
  writeFiles(root, { "edited.ts": `f(b as any);\r\n  ${old}`, "sub/new.ts": old });
  git(root, "mv", "moved.ts", "renamed.ts");
  git(root, "commit", "-qam", "Work");
  renameSync(`${root}/loose.ts`, `${root}/sub/loose.ts`);
  const app = { root, folder: `${root}/.phronesis` };
  expect(places(await audit(app, { since: "main" }))).toEqual(["edited.ts:1", "sub/new.ts:1"]);
  await expect(audit(app, { since: "--all" })).rejects.toThrow("no such commit");
});
