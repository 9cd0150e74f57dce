import { packs, projectAt } from "@nomos/phronesis-guard";
import { scratchRepository, writeFiles } from "@nomos/test-kit";
import { expect, it } from "vitest";
import { audit } from "./index.js";

const own = (id, ...when) => ({ id, audit: true, when, then: { warn: id } });

it("sees the whole graph, and reports each hit once, at its line and within the scope", async () => {
  const rules = [
    ...packs.find(({ name }) => name === "structural").rules,
    own("any-import", { imports: ["?a", "?b"] }),
    own(
      "imported",
      { edited_file: "?f" },
      { declares_module: ["?f", "?m"] },
      { imports: ["?other", "?m"] },
    ),
  ];
  const project = projectAt(
    scratchRepository({
      ".phronesis/rules.json": rules,
      "x/a.ts": '\nimport "../y/b";\n',
      "y/b.ts": "function f(x) {\n  x!;\n}\n",
    }),
  );
  const places = async (scope?) =>
    (await audit(project, scope)).rules
      .flatMap(({ rule_id, files }) =>
        files.map(({ path, lines }) => `${rule_id} ${path}:${lines}`),
      )
      .sort();
  expect(await places()).toEqual([
    "any-import x/a.ts:2",
    "imported y/b.ts:1",
    "warn-ts-untested-risky-call y/b.ts:2",
  ]);
  writeFiles(project.root, { "y/b.ts": 'import "../x/a";\nfunction f(x) {\n  x!;\n}\n' });
  expect(await places({ path: "x" })).toEqual([
    "any-import x/a.ts:2",
    "imported x/a.ts:1",
    "warn-import-cycle x/a.ts:2",
  ]);
  expect(await places({ since: "HEAD" })).toEqual([
    "any-import y/b.ts:1",
    "warn-import-cycle y/b.ts:1",
  ]);
});
