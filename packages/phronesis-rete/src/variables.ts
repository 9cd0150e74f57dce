import type { Bindings } from "./rule.js";

/** Whether an argument is a variable: `?`, a letter or `_`, then letters, digits and `_`. */
export function isVariable(arg: string): boolean {
  // Compiling a regular expression would cost a short-lived process more than adding its rules.
  if (arg[0] !== "?" || arg.length < 2) return false;
  for (let i = 1; i < arg.length; i++) {
    const char = arg[i] as string;
    const letter = (char >= "a" && char <= "z") || (char >= "A" && char <= "Z") || char === "_";
    if (!letter && (i === 1 || char < "0" || char > "9")) return false;
  }
  return true;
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
