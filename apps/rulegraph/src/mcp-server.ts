import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { version } from "@nomos/cli-kit";
import { NomosError } from "@nomos/core-types";
import { RuleNode } from "@nomos/rulegraph";
import * as z from "zod";
import { agentGateRequest, question, ruleRequest } from "./requests.js";
import type { Rulebook } from "./rulebook.js";

function reply(value: unknown) {
  return { content: [{ type: "text" as const, text: JSON.stringify(value) }] };
}

/** Serves a rulebook on stdio until the client leaves. */
export async function serveMcp(rulebook: Rulebook, allowWrite: boolean): Promise<void> {
  const server = new McpServer({ name: "rulegraph", version });
  const askers = [
    [
      "query_rules",
      false,
      "Ask what the rules say. The answer cites rule ids, or has the tier unknown if no rule covers the question.",
    ],
    ["arbitrate", true, "Like query_rules, and keeps the result on record."],
  ] as const;
  for (const [name, save, description] of askers) {
    const annotations = { readOnlyHint: !save, destructiveHint: false };
    server.registerTool(
      name,
      { description, annotations, inputSchema: z.strictObject({ question }) },
      async (input) => reply(await rulebook.query(input.question, { save })),
    );
  }
  server.registerTool(
    "gate_policy",
    {
      description:
        "Check an action or a question against the rules before acting. Give exactly one. Go on only if ok is true.",
      inputSchema: agentGateRequest,
      annotations: { readOnlyHint: true },
    },
    async (input) => {
      if ((input.question === undefined) === (input.action === undefined)) {
        throw new NomosError("usage", "give exactly one of question and action");
      }
      return reply(await rulebook.gate(input));
    },
  );
  if (allowWrite) {
    const description = "Add a rule, or replace the one with this rule_id.";
    server.registerTool("add_rule", { description, inputSchema: ruleRequest }, async (input) => {
      const rule = RuleNode.fromJSON(input);
      await rulebook.store.saveNode(rule);
      return reply(rule);
    });
  }
  await server.connect(new StdioServerTransport());
  // Not the end of stdin: requests that came before it may still be at work.
  await once(process, "beforeExit");
}
