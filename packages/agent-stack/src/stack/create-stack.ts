import { resolve } from "node:path";
import type { Ward } from "@nomos/agentward";
import {
  type AgentAction,
  assertOk,
  type Gate,
  GateOutcome,
  messageOf,
  NomosError,
} from "@nomos/core-types";
import type { BeliefBase } from "@nomos/endoxa-governance";
import { all, type ResponseGateOptions } from "@nomos/gates";
import type { RuleGraph } from "@nomos/rulegraph";
import type { Channel } from "@nomos/ruling-protocol";
import { DEFAULT_GRANT_SECONDS, MAX_GRANT_SECONDS } from "../settings.js";
import { incidentOf } from "../ward/incident.js";
import { agentAction, type StackAction } from "./action.js";
import {
  gateBeliefs,
  gateHesitation,
  gateRuling,
  gateWard,
  type Judgement,
  judgeFindings,
  judgePolicy,
} from "./gates.js";
import { StackOutcome } from "./outcome.js";
import { rulesCheck, type StackRule } from "./rules.js";

/** The parts of a stack. Give any of them, and at least one that can refuse. */
export interface StackOptions {
  readonly rules?: readonly StackRule[];
  /** A tool passes if the rules that have its name as a tag permit it. */
  readonly policy?: RuleGraph;
  readonly ward?: Ward;
  readonly logprob?: ResponseGateOptions | true;
  readonly beliefs?: BeliefBase;
  /** Where a human is asked about `ruling` and `ask` rules and `require_approval` policies. */
  readonly rulings?: Channel & { readonly grantSeconds?: number };
  /** Your own gates, by name. */
  readonly gates?: Readonly<Record<string, Gate<StackAction>>>;
  /** Paths in rules start here. The working folder unless given. */
  readonly root?: string;
}

export interface GuardedToolOptions<Args extends unknown[]> {
  /** The function's own name unless given. */
  readonly name?: string;
  /** What the gates need to know about a call, beyond its tool and its first argument. */
  readonly describe?: (...args: Args) => Partial<StackAction> | Promise<Partial<StackAction>>;
}

export interface Stack {
  /** Asks every gate, and never rejects. A PASS that rests on a human's grant has spent it. */
  check(action: StackAction): Promise<StackOutcome>;
  /** A tool that runs only if its call passes, and otherwise rejects with a `ClosedLoopError`. */
  guard<Args extends unknown[], Result>(
    tool: (...args: Args) => Result,
    options?: GuardedToolOptions<Args>,
  ): (...args: Args) => Promise<Awaited<Result>>;
}

type Judge = (action: StackAction, call: AgentAction) => Promise<Judgement | GateOutcome>;

const PARTS = ["rules", "policy", "ward", "logprob", "beliefs", "rulings", "gates", "root"];

/** One check from several systems. It reads no `.phronesis/` folder and needs no coding host. */
export function createStack(options: StackOptions): Stack {
  checkOptions(options);
  const { policy, ward, logprob, beliefs, rulings, gates = {} } = options;
  const root = resolve(options.root ?? ".");
  const rules = options.rules && rulesCheck(options.rules, root, policy);
  const judges = new Map<string, Judge>();
  if (ward) judges.set("ward", (_, call) => gateWard(ward, call, root));
  if (rules) judges.set("rules", async (_, call) => judgeFindings((await rules(call)).findings));
  if (policy) judges.set("policy", async ({ tool }) => judgePolicy(policy, tool));
  if (logprob) {
    judges.set("logprob", async (action) =>
      gateHesitation(action, logprob === true ? {} : logprob),
    );
  }
  if (beliefs) judges.set("beliefs", ({ requires }) => gateBeliefs(beliefs, requires));
  for (const [name, gate] of Object.entries(gates)) judges.set(name, all(gate));

  async function check(action: StackAction): Promise<StackOutcome> {
    let call: AgentAction;
    try {
      call = agentAction(action, root);
    } catch (error) {
      return new StackOutcome({ action: couldNotCheck(error) });
    }
    const judged: [string, Judgement][] = [];
    for (const [name, judge] of judges) {
      const answer = await judge(action, call).catch(couldNotCheck);
      judged.push([name, answer instanceof GateOutcome ? { outcome: answer } : answer]);
    }
    const outcomes = Object.fromEntries(judged.map(([name, { outcome }]) => [name, outcome]));
    const refusals = judged.flatMap(([, each]) => (each.outcome.ok ? [] : [each]));
    // Nobody is asked, and no grant is spent, for a call that another gate stops anyway.
    if (!rulings || refusals.length === 0 || !refusals.every((each) => each.appealable)) {
      return new StackOutcome(outcomes);
    }
    const refusedBy = [...new Set(refusals.flatMap((each) => each.appealable ?? []))].sort();
    const appealed = { rules: refusedBy, tool: call.tool, cwd: call.cwd, ...substanceOf(action) };
    const seconds = rulings.grantSeconds ?? DEFAULT_GRANT_SECONDS;
    const ruling = await gateRuling(rulings, appealed, seconds).catch(couldNotCheck);
    return new StackOutcome({ ...outcomes, rulings: ruling }, ruling.ok);
  }

  async function openIncident(action: StackAction): Promise<void> {
    if (!rules || !ward) return;
    const call = { ...agentAction(action, root), phase: "post" } as const;
    const { findings, paths } = await rules(call);
    const found = findings.filter(({ verb }) => verb === "incident");
    if (found.length > 0) await ward.open(incidentOf(found, call, paths, Date.now()));
  }

  return {
    check,
    guard<Args extends unknown[], Result>(
      tool: (...args: Args) => Result,
      { name = tool?.name, describe }: GuardedToolOptions<Args> = {},
    ) {
      if (typeof tool !== "function" || !name) {
        throw invalid("guard takes a function with a name, or `{ name }` beside it");
      }
      return async function (this: unknown, ...args: Args): Promise<Awaited<Result>> {
        const action = { tool: name, input: args[0], ...(await describe?.(...args)) };
        assertOk(await check(action));
        try {
          return await tool.apply(this, args);
        } finally {
          // A tool that failed half-way may have done its harm.
          await openIncident(action);
        }
      };
    },
  };
}

/** All of an action that decides what runs. */
function substanceOf({ command, input, changes }: StackAction) {
  if (changes !== undefined) return { command, input: { input, changes } };
  const only = Object.keys(Object(input)).join() === "command" && command === undefined;
  return only ? { command: String(Object(input).command) } : { command, input };
}

function checkOptions(options: StackOptions): void {
  const given = Object.keys(Object(options));
  const unknown = given.find((key) => !PARTS.includes(key));
  if (unknown) throw invalid(`there is no part "${unknown}"; the parts are ${PARTS.join(", ")}`);
  const { rules, policy, ward, logprob, beliefs, rulings, gates = {} } = options ?? {};
  if (rules !== undefined && !Array.isArray(rules)) throw invalid("rules must be an array");
  for (const [name, gate] of Object.entries(gates)) {
    if (PARTS.includes(name)) throw invalid(`the gate "${name}" has the name of a part`);
    if (typeof gate !== "function") throw invalid(`the gate "${name}" is not a function`);
  }
  if (!(rules?.length || policy || ward || logprob || beliefs || Object.keys(gates).length)) {
    throw invalid("a stack with no gate would pass everything; give it at least one");
  }
  if (!ward && rules?.some((rule) => typeof rule === "object" && rule?.then?.incident)) {
    throw invalid("a rule with the verb incident needs a ward");
  }
  const seconds = rulings?.grantSeconds ?? DEFAULT_GRANT_SECONDS;
  if (!(Number.isInteger(seconds) && seconds > 0 && seconds <= MAX_GRANT_SECONDS)) {
    throw invalid(`grantSeconds must be a whole number from 1 to ${MAX_GRANT_SECONDS}`);
  }
}

function couldNotCheck(error: unknown): GateOutcome {
  return GateOutcome.failLoud(`Could not check: ${messageOf(error)}`);
}

function invalid(message: string): NomosError {
  return new NomosError("invalid_stack", message);
}
