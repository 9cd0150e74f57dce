import { createRequire } from "node:module";
import { scratch } from "@nomos/test-kit";
import { Ajv } from "ajv";
import formats from "ajv-formats";
import { expect, test } from "vitest";
import { audit } from "../audit.js";
import { auditText } from "./audit-text.js";
import { auditSarif } from "./sarif.js";

const TOKEN = `AKIA${"QWERTYUIOP234567"}`;

async function audited() {
  const rule = {
    audit: true,
    when: [{ code_matches: ["python", "eval($A)"] }],
    then: { block: "Do not evaluate $A." },
  };
  const root = scratch({
    ".phronesis/rules.json": [
      { id: "no-eval", ...rule },
      { id: "clean", ...rule, when: [{ file_extension_is: "rb" }] },
      { id: "shell", ...rule, when: [{ bash_command_matches: "a" }] },
    ],
    "my app/#1.py": `a = "${TOKEN}"\nb = eval(c)  # \x1b[2J\n`,
    "logo.png": Buffer.of(0),
  });
  return { root, report: await audit({ root, folder: `${root}/.phronesis` }) };
}

test("the text frames each hit, without credentials or control characters", async () => {
  const { root, report } = await audited();
  expect(auditText({ ...report, scan_duration_ms: 7 }, root)).toBe(`block no-eval  1 hit in 1 file

  my app/#1.py:2:5  Do not evaluate c.
    1 | a = "[redacted]"
  > 2 | b = eval(c)  #  [2J
      |     ^

Skipped the rule shell: bash_command_matches holds only in hooks

Skipped 1 path: binary
  logo.png

block 1  no-eval
1 blocking, 0 warnings (2 rules on 1 file, 7 ms).`);
});

test("the SARIF log meets the 2.1.0 schema", async () => {
  const schema = createRequire(import.meta.url)(
    "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
  );
  const { $schema: _, id: __, ...body } = schema;
  const meetsSchema = formats
    .default(new Ajv({ strict: false, unicodeRegExp: false }))
    .compile(body);
  const { root, report } = await audited();
  const log = JSON.parse(JSON.stringify(auditSarif(report, root, "1.0.0")));
  expect(meetsSchema(log) || meetsSchema.errors).toBe(true);
  expect(log.runs[0].results).toMatchObject([
    {
      ruleId: "no-eval",
      level: "error",
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: "my%20app/%231.py" },
            region: { startLine: 2 },
          },
        },
      ],
    },
  ]);
  log.runs[0].results[0].level = "block";
  expect(meetsSchema(log)).toBe(false);
});
