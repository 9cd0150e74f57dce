import { printJson, withExamples } from "@nomos/cli-kit";
import { NomosError } from "@nomos/core-types";
import { jsonSchemas } from "@nomos/phronesis-guard";
import type { Command } from "commander";
import { guardOptions } from "../options.js";

export function addSchema(program: Command): void {
  withExamples(
    program
      .command("schema")
      .description("Print the JSON Schema of a file in .phronesis, for an editor.")
      .argument("[file]", "rules, loader, journey, toolchains, bugs or context", "rules")
      .option("--json", "print JSON, as it always does")
      .action((file: string) => {
        const schemas = new Map(Object.entries(jsonSchemas(guardOptions)));
        const schema = schemas.get(file.toLowerCase().replace(/^.*\/|\.json$/g, ""));
        if (schema) return printJson(schema);
        const names = [...schemas.keys()].join(", ");
        throw new NomosError(
          "usage",
          `there is no schema for "${file}"; there is one for ${names}`,
        );
      }),
    "phronesis schema journey > journey.schema.json",
  );
}
