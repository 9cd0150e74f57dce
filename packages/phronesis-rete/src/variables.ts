import type { Bindings } from "./rule.js";

/** Whether an argument is a variable: `?`, a letter or `_`, then letters, digits and `_`. */
export function isVariable(arg: string): boolean {
  return arg[0] === "?" && /^\?[A-Za-z_]\w*$/.test(arg);
}

/** The distinct variables in a text, in order of first use. */
export function variablesIn(text: string): string[] {
  return text.includes("?") ? [...new Set(text.match(/\?[A-Za-z_]\w*/g))] : [];
}

/** Replaces whole variables in one pass. An unbound variable stays as it is written. */
export function substitute(message: string, bindings: Bindings): string {
  if (!message.includes("?")) return message;
  return message.replace(/\?[A-Za-z_]\w*/g, (name) => bindings[name] ?? name);
}
