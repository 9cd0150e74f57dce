import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RuleGraph } from "@nomos/rulegraph";
import { sharedData } from "@nomos/test-kit";
import { describe, expect, test } from "vitest";
import * as gates from "./index.js";

const folder = sharedData("policy");
const camelCased = (options = {}) =>
  Object.fromEntries(
    Object.entries(options).map(([key, value]) => [
      key.replace(/_(.)/g, (_, c) => c.toUpperCase()),
      value,
    ]),
  );
const roughly = (expected) =>
  Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [
      key,
      typeof value === "number" ? expect.closeTo(value, 10) : value,
    ]),
  );

const subjects = {
  gate_arbitration: gates.gateArbitration,
  gate_policy_graph: (input, options) => gates.gatePolicyGraph(RuleGraph.fromJSON(input), options),
  gate_policy_query: ({ graph, query }, options) =>
    gates.gatePolicyQuery(RuleGraph.fromJSON(graph), query, options),
  farm_query: (input) => gates.gatePolicyQuery(gates.compileFarmPolicyGraph(), input),
  summarize: gates.summarizeLogprobs,
  gate_logprob: gates.gateLogprob,
};

describe.skipIf(!folder)("recorded vectors", () => {
  test.each(["gates.json", "logprob.json"])("%s", (file) => {
    const groups = JSON.parse(readFileSync(join(folder, file), "utf8"), (_, value) =>
      value === "NaN" ? Number.NaN : value,
    );
    for (const [group, cases] of Object.entries(groups)) {
      for (const { input, options, expected, required } of cases) {
        const actual = subjects[group.replace("_differs", "")](input, camelCased(options));
        expect(actual.toJSON(), JSON.stringify([group, input, options])).toMatchObject(
          roughly(required ?? expected),
        );
      }
    }
  });
});
