import { type Host, hosts } from "@nomos/phronesis-hosts";
import type { Wiring } from "@nomos/phronesis-hosts/settings";
import { mentionsOf } from "@nomos/phronesis-rete/sources";
import { type GuardOptions, sourcesFor } from "../options.js";
import type { Rulebook } from "../rules/load.js";
import { hookCommand } from "./launcher.js";

export const ALL_HOSTS: readonly Host[] = Object.values(hosts);

/** Which calls a host must report. Each costs a process, so only those that something looks at. */
export function wiringFor(
  host: Host,
  { rules, journey }: Pick<Rulebook, "rules" | "journey">,
  install: string,
  options: GuardOptions,
): Wiring {
  const running = rules.filter(({ phase }) => phase !== "none" && phase !== "audit");
  const sources = sourcesFor(options);
  const uses = [...running.flatMap((rule) => rule.branches), ...journey.taggers]
    .flatMap(({ conditions }) => mentionsOf(conditions, sources))
    .filter((use) => use.role !== "refuses");
  const mentions = (pattern: RegExp) => uses.some((use) => pattern.test(use.predicate));
  const tools = uses.flatMap((use) => (use.predicate === "change_type" && use.args[0]) || []);
  const anyMcp = mentions(/^mcp_tool$/) || tools.some((tool) => tool.startsWith("mcp_"));
  return {
    command: hookCommand(host, install),
    reads: mentions(/^reads_(?:file|secret)$/),
    tools,
    mcp: anyMcp ? ".*" : mentions(/^guard_change$/) ? "phronesis_.*" : undefined,
    endOfTurn: running.some(({ phase }) => phase === "stop"),
  };
}
