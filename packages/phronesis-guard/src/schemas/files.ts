import { bugsSchema, journeySchema, toolchainsSchema } from "@nomos/phronesis-journey";
import * as z from "zod/mini";
import { type GuardOptions, sourcesFor } from "../options.js";
import { VERBS } from "../rules/rule.js";
import {
  exampleSchema,
  loaderSchema,
  oldActionsSchema,
  oldConditionsSchema,
  ruleSchema,
} from "../rules/schema.js";
import { CLAUSES, clauseSchema } from "./clause.js";
import { HELP } from "./help.js";

type Schema = z.core.JSONSchema.BaseSchema;

const contextSchema = z.object({ hard_max_bytes: z.optional(z.int().check(z.gte(0))) });

/**
 * The JSON Schemas of the files that people edit, by the file's name less `.json`. They come from
 * the shapes that the loaders check, and describe the spelling that `validate` has no notice for.
 */
export function jsonSchemas(options: GuardOptions = {}): Record<string, object> {
  const clause = clauseSchema(sourcesFor(options));
  const schemas = {
    rules: rulesSchema(options, clause),
    loader: converted(loaderSchema),
    journey: { ...converted(journeySchema), definitions: { clause } },
    toolchains: converted(toolchainsSchema),
    bugs: converted(bugsSchema),
    context: converted(contextSchema),
  };
  const $schema = "http://json-schema.org/draft-07/schema#";
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      { $schema, title: `.phronesis/${name}.json`, ...schema },
    ]),
  );
}

function rulesSchema({ plugins = [] }: GuardOptions, clause: object): object {
  const verbs = [...VERBS, ...plugins.flatMap((plugin) => Object.keys(plugin.verbs ?? {}))];
  const older = ["constraint_violation", "constraint_warning", "emit_capsule"];
  const pluginKeys = plugins.flatMap((plugin) => Object.entries(plugin.ruleKeys ?? {}));
  const message = (verb: string) => ({ type: "string", description: HELP[verb] });
  const examples = (kind: string) => ({
    type: "array",
    description: HELP[kind],
    items: { $ref: "#/definitions/example" },
  });
  const oneOf = (...keys: string[]) => ({ oneOf: keys.map((key) => ({ required: [key] })) });
  const rule = {
    type: "object",
    properties: {
      ...converted(ruleSchema).properties,
      then: {
        type: "object",
        description: HELP.then,
        minProperties: 1,
        maxProperties: 1,
        properties: {
          ...Object.fromEntries(verbs.map((verb) => [verb, message(verb)])),
          ...Object.fromEntries(older.map((verb) => [verb, { description: HELP.older }])),
        },
        additionalProperties: false,
      },
      examples: {
        type: "object",
        description: HELP.examples,
        properties: { fires: examples("fires"), passes: examples("passes") },
        additionalProperties: false,
      },
      conditions: { ...converted(oldConditionsSchema), description: HELP.older },
      actions: { ...converted(oldActionsSchema), description: HELP.older },
      ...Object.fromEntries(
        pluginKeys.map(([key, { help }]) => [key, { type: "string", description: help }]),
      ),
    },
    required: ["id"],
    allOf: [oneOf("when", "conditions"), oneOf("then", "actions")],
    additionalProperties: false,
  };
  const example = {
    ...converted(exampleSchema),
    ...oneOf("command", "path", "read", "tool", "says"),
  };
  const list = { type: "array", items: { $ref: "#/definitions/rule" } };
  const min_version = {
    type: "string",
    pattern: String.raw`^\d+(\.\d+){0,2}$`,
    description: HELP.min_version,
  };
  return {
    anyOf: [
      { type: "object", properties: { rules: list, min_version }, required: ["rules"] },
      list,
    ],
    definitions: { rule, clause, example },
  };
}

/** A shape as JSON Schema, with each key's help, and with clauses in place of any `when`. */
function converted(shape: z.ZodMiniType): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(shape, {
    target: "draft-7",
    io: "input",
    override({ jsonSchema: { properties = {} } }) {
      for (const [key, value] of Object.entries(properties)) {
        properties[key] = {
          ...((key === "when" ? CLAUSES : value) as Schema),
          description: HELP[key],
        };
      }
    },
  });
  return schema;
}
