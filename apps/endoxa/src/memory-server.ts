import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { version } from "@nomos/cli-kit";
import type { BeliefBase } from "@nomos/endoxa-governance";
import * as z from "zod";
import { supportsNamed } from "./ledger.js";
import { answerText, changeText, historyText, treeText, viewText } from "./prose.js";
import { changeRecord, entryRecord, explanationRecord, snakeKeys } from "./records.js";

/** Below 1, so that nothing an agent says is inviolable. */
const AGENT_CEILING = 0.99;
const AGENT = { actor: "agent" };
const READS = { readOnlyHint: true, openWorldHint: false };
const APPENDS = { destructiveHint: false, openWorldHint: false };

const atom = z
  .string()
  .describe("name or name(arg, ...); names start lower-case, as in at(key, hall)");
const id = z.string().describe("the atom or id of a belief, or the name of a rule");

function reply(text: string, structuredContent: Record<string, unknown>) {
  return { content: [{ type: "text" as const, text }], structuredContent };
}

/** A belief base as an agent's memory. The agent can read the rules, and cannot change them. */
export function memoryServer(base: BeliefBase): McpServer {
  const server = new McpServer(
    { name: "endoxa", version },
    {
      instructions:
        "A memory of facts that stays consistent. Tell it what you learn, and ask it before you rely on a fact.",
    },
  );
  server.registerTool(
    "tell",
    {
      description:
        "Remember a fact. If it conflicts with others, the weakest gives way, which may be this one.",
      inputSchema: z.strictObject({
        atom,
        truth_value: z.boolean().default(true),
        confidence: z
          .number()
          .min(0)
          .max(1)
          .default(0.8)
          .describe(`counts as at most ${AGENT_CEILING}`),
        stance: z.enum(["asserted", "hypothesis"]).default("asserted"),
        supported_by: z.array(id).optional().describe("it lapses when all of these do"),
      }),
      annotations: APPENDS,
    },
    async ({ atom, truth_value: truthValue, confidence, stance, supported_by }) => {
      const supportedBy = await supportsNamed(base, supported_by);
      const claim = { atom, truthValue, stance, supportedBy, source: "tool" } as const;
      const told = await base.tell(
        { ...claim, confidence: Math.min(confidence, AGENT_CEILING) },
        AGENT,
      );
      return reply(changeText(told), changeRecord(told));
    },
  );
  server.registerTool(
    "ask",
    {
      description:
        "Whether a fact is true, false or open, given the beliefs and rules, and because of which.",
      inputSchema: { atom },
      annotations: READS,
    },
    async ({ atom }) => {
      const answer = await base.ask(atom);
      return reply(answerText(answer), { ...answer, because: snakeKeys(answer.because) });
    },
  );
  server.registerTool(
    "answer",
    {
      description:
        "End a tie between two beliefs, by saying whether the atom of one of them is true.",
      inputSchema: { id, yes: z.boolean() },
      annotations: APPENDS,
    },
    async ({ id, yes }) => {
      const change = await base.answer(id, yes, { ...AGENT, confidence: AGENT_CEILING });
      return reply(changeText(change) || "The tie is settled.", changeRecord(change));
    },
  );
  server.registerTool(
    "history",
    { description: "Every entry about a belief or rule.", inputSchema: { id }, annotations: READS },
    async ({ id }) => {
      const entries = await base.history(id);
      return reply(historyText(entries), { entries: entries.map(entryRecord) });
    },
  );
  server.registerTool(
    "why",
    {
      description: "Why a belief, rule or atom stands as it does.",
      inputSchema: { id },
      annotations: READS,
    },
    async ({ id }) => {
      const explanation = await base.why(id);
      return reply(treeText(explanation), explanationRecord(explanation));
    },
  );
  server.registerTool(
    "as_of",
    {
      description: "List the beliefs and rules, now or after some number of entries.",
      inputSchema: {
        position: z.int().min(0).optional(),
        about: z.string().default("").describe("only those whose atom or name contains this"),
        limit: z.int().min(1).default(100).describe("the newest this many"),
      },
      annotations: READS,
    },
    async ({ position, about, limit }) => {
      const view = await base.asOf(position);
      const found = [...view].filter(([id, { atom }]) => (atom ?? id).includes(about));
      const shown = new Map(found.slice(-limit));
      const more =
        found.length > limit ? `\n(${found.length - limit} older ones are left out.)` : "";
      return reply(viewText(shown) + more, {
        total: found.length,
        states: [...shown.values()].map(snakeKeys),
      });
    },
  );
  return server;
}
