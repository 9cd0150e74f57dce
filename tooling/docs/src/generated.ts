import { stackPlugin } from "@nomos/agent-stack/plugin";
import { jsonSchemas, sourcesFor } from "@nomos/phronesis-guard";
import { availablePacks } from "../../../apps/phronesis/src/packs.js";
import { ruleCatalogue } from "./catalogue.js";
import { predicateReference } from "./predicates.js";

/** The text of each generated file, by its path from the root of the checkout. */
export function generatedFiles(): [path: string, text: string][] {
  // The same plugins as the `phronesis` command has.
  const options = { plugins: [stackPlugin()] };
  return [
    ["docs/rule-catalogue.md", ruleCatalogue(availablePacks)],
    ["docs/predicates.md", predicateReference(sourcesFor(options))],
    ...Object.entries(jsonSchemas(options)).map(([name, schema]): [string, string] => [
      `apps/phronesis/schemas/${name}.schema.json`,
      `${JSON.stringify(schema, null, 2)}\n`,
    ]),
  ];
}
