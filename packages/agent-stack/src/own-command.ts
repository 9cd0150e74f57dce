import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { PluginContext } from "@nomos/core-types";
import { shellQuote } from "@nomos/phronesis-facts";

/** A phronesis command as the agent can type it: through the launcher, if it is not on the PATH. */
export function ownCommand({ folder, env }: PluginContext, ...args: string[]): string {
  const launcher = join(folder, "hook.cjs");
  const onPath = env.PATH?.split(delimiter).some((each) => existsSync(join(each, "phronesis")));
  const program = onPath || !existsSync(launcher) ? ["phronesis"] : ["node", launcher];
  return [...program, ...args].map(shellQuote).join(" ");
}
