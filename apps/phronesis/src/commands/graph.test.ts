import { cpSync } from "node:fs";
import { runNode, workspaceRoot } from "@nomos/test-kit";
import { expect, it } from "vitest";
import { Project } from "../project.fixture.js";

it("finds the same imports and cycles as dependency-cruiser in zod's sources", async () => {
  const project = new Project({ ".phronesis/rules.json": [] });
  const filter = (path) => !/\/v3\/(?:tests|benchmarks)/.test(path);
  cpSync(`${workspaceRoot}/apps/phronesis/node_modules/zod/src/v3`, `${project.root}/v3`, {
    recursive: true,
    filter,
  });
  const cruiser = `${workspaceRoot}/node_modules/dependency-cruiser/bin/dependency-cruise.mjs`;
  project.write({
    "cruise.json": {
      options: { tsPreCompilationDeps: true },
      forbidden: [{ from: {}, to: { circular: true } }],
    },
  });
  const cruised = await runNode(cruiser, ["v3", "-c", "cruise.json", "-T", "json"], {
    cwd: project.root,
  });
  const { modules } = JSON.parse(cruised.stdout);
  const circular = modules.filter(({ dependencies }) => dependencies.some((it) => it.circular));
  const imports = modules.flatMap(({ source, dependencies }) =>
    [...new Set(dependencies.map((it) => it.resolved))].map(() => source),
  );
  const files = async (relation) =>
    (await project.json("graph", "query", relation, "--limit", "999")).results
      .map(({ src }) => src)
      .sort();
  expect(circular.length).toBeGreaterThan(3);
  expect(await files("in_cycle")).toEqual(circular.map(({ source }) => source).sort());
  expect(await files("imports")).toEqual(imports.sort());
});

it("is built by init, reports drift from the files, and shows a stale rule in drift", async () => {
  const project = await Project.initialised({ "a.py": "def old_api(): pass\n" }, "--packs", "none");
  expect(await project.json("graph", "status")).toMatchObject({ status: "fresh", files: 1 });
  project.addRules({
    id: "old",
    when: [{ new_content_contains: "old_api(" }],
    then: { block: "No." },
  });
  expect((await project.run("graph", "rebuild")).stdout).toContain("is fresh");
  project.write({ "a.py": "" });
  expect((await project.run("graph", "status")).stdout).toContain("stale: a.py changed");
  expect((await project.run("decision", "new", "no-old-api")).stdout).toMatch(
    /\d-no-old-api\.md\n$/,
  );
  const { status, stdout } = await project.run("drift", "--source", "code");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/stale +old\n.*old_api/)]);
});
