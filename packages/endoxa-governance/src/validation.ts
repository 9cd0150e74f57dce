import { InvalidArgumentError } from "@nomos/endoxa-solver";
import type * as z from "zod";

/** The value as the schema reads it. Throws an error that names the first field at fault. */
export function parseWith<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue?.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  throw new InvalidArgumentError(`${what}${path?.join("")}: ${issue?.message}`);
}

export function requireId(id: unknown, what: string): void {
  if (typeof id !== "string" || id.trim() === "") {
    throw new InvalidArgumentError(`${what} must be a string that is not blank`);
  }
}

export function requireProbability(value: unknown, what: string): void {
  if (typeof value !== "number" || !(value >= 0 && value <= 1)) {
    throw new InvalidArgumentError(`${what} must be a number from 0 to 1, not ${String(value)}`);
  }
}

export function requireOneOf(value: unknown, allowed: readonly unknown[], what: string): void {
  if (!allowed.includes(value)) {
    throw new InvalidArgumentError(
      `${what} must be one of ${allowed.join(", ")}: ${String(value)}`,
    );
  }
}

export function requireCount(value: unknown, what: string, least = 0): void {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least) {
    throw new InvalidArgumentError(
      `${what} must be an integer from ${least}, not ${String(value)}`,
    );
  }
}

export function requireDistinct(ids: Iterable<string>, what: string): void {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) throw new InvalidArgumentError(`the ${what} "${id}" is used twice`);
    seen.add(id);
  }
}
