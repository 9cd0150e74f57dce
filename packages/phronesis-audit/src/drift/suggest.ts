import type { RuleJson } from "@nomos/phronesis-guard";
import { tokensOf } from "./coverage.js";

const MAX_MESSAGE_LENGTH = 300;
const PLACEHOLDER = "TODO: text that breaks this rule";
const COMMAND =
  /^(?:git|cargo|npm|pnpm|yarn|npx|pip3?|pytest|docker|kubectl|gh|rm|sudo|make|curl|terraform)(?: |$)/;
/** What is forbidden follows these words. Other code in a sentence may be what is wanted. */
const FORBIDDEN =
  /\b(?:don['’]?t|not|never|avoid|stop|drop|no|instead of|rather than|over)\b(?:(?!\b(?:without|except|unless|outside|before)\b)[^`;.:])*`([^`]+)`/i;

/** A rule that warns, for a person to finish. Its id is added to those `taken`. */
export function draftRule(guidance: string, taken: Set<string>): RuleJson {
  const words = [...tokensOf(guidance)].slice(0, 5).join("-").slice(0, 60) || "guidance";
  let id = `warn-${words}`;
  for (let copy = 2; taken.has(id); copy++) id = `warn-${words}-${copy}`;
  taken.add(id);
  // `?name` would be read as a variable.
  const warn = guidance.slice(0, MAX_MESSAGE_LENGTH).replace(/\?(?=[A-Za-z_])/g, "? ");
  return {
    id,
    phase: "pre",
    when: [clauseFor(FORBIDDEN.exec(guidance)?.[1]?.trim())],
    then: { warn },
  };
}

function clauseFor(code: string | undefined): object {
  if (!code || code.length > MAX_MESSAGE_LENGTH || /^\?\w+$/.test(code))
    return { new_content_contains: PLACEHOLDER };
  if (COMMAND.test(code)) {
    const escaped = code.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+");
    return { bash_command_code_matches: `\\b${escaped}` };
  }
  const isPath = /^[\w.-]+\/[\w./-]*$/.test(code);
  return isPath ? { file_path_matches: code.replace(/^\.\//, "") } : { new_content_contains: code };
}
