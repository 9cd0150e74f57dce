import { Fault } from "./error.js";
import { type Budget, ITEM_SIZE, MAX_NESTING, overLimit } from "./limits.js";

/** What a script computes with. Numbers are integers, and null is the script's `()`. */
export type ScriptValue = null | boolean | number | string | readonly ScriptValue[] | ScriptMap;

export interface ScriptMap {
  readonly [key: string]: ScriptValue;
}

export function isArray(value: ScriptValue): value is readonly ScriptValue[] {
  return Array.isArray(value);
}

export function isMap(value: ScriptValue): value is ScriptMap {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lets a value of the host's into the script. Only plain data passes. */
export function admit(value: unknown): ScriptValue {
  if (value === undefined || value === null) return null;
  if (typeof value === "object") {
    const prototype = Object.getPrototypeOf(value);
    if (Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null) {
      return value as ScriptValue;
    }
  } else if (typeof value === "string" || typeof value === "boolean") return value;
  else if (Number.isSafeInteger(value)) return value as number;
  throw new Fault("the host gave a value that is not a string, integer, boolean, array or map.");
}

/** Reads own keys only, which keeps prototypes out of reach. */
export function member(map: ScriptMap, key: string): ScriptValue {
  return Object.hasOwn(map, key) ? admit(map[key]) : null;
}

/** Lists a map's keys. That is slow for a large map, and is charged accordingly. */
export function keysOf(map: ScriptMap, budget: Budget): string[] {
  const keys = Object.keys(map);
  budget.read(keys.length * ITEM_SIZE * ITEM_SIZE);
  return keys;
}

export function typeName(value: ScriptValue): string {
  if (value === null) return "()";
  if (typeof value === "object") return isArray(value) ? "an array" : "a map";
  return typeof value === "number" ? "an integer" : `a ${typeof value}`;
}

export function mismatch(wanted: string, value: ScriptValue): Fault {
  return new Fault(`expected ${wanted}, found ${typeName(value)}.`);
}

export function asBoolean(value: ScriptValue): boolean {
  if (typeof value !== "boolean") throw mismatch("true or false", value);
  return value;
}

export function asInteger(value: ScriptValue): number {
  if (typeof value !== "number") throw mismatch("an integer", value);
  return value;
}

export function asString(value: ScriptValue): string {
  if (typeof value !== "string") throw mismatch("a string", value);
  return value;
}

/** The position that an index names. A negative one counts from the end. */
export function position(index: ScriptValue, length: number): number {
  const at = asInteger(index);
  if (at < -length || at >= length)
    throw new Fault(`index ${at} is outside a length of ${length}.`);
  return at < 0 ? at + length : at;
}

function descend(depth: number, budget: Budget): number {
  if (depth >= MAX_NESTING) throw overLimit(`a value nests over ${MAX_NESTING} deep.`);
  budget.read(ITEM_SIZE * ITEM_SIZE);
  return depth + 1;
}

export function equal(a: ScriptValue, b: ScriptValue, budget: Budget, depth = 0): boolean {
  const sameLength = typeof a === "string" && typeof b === "string" && a.length === b.length;
  budget.read(ITEM_SIZE + (sameLength ? a.length : 0));
  if (a === b) return true;
  if (isArray(a) && isArray(b)) {
    const next = descend(depth, budget);
    return a.length === b.length && a.every((x, i) => equal(admit(x), admit(b[i]), budget, next));
  }
  if (!isMap(a) || !isMap(b)) return false;
  const next = descend(depth, budget);
  const keys = keysOf(a, budget);
  return (
    keys.length === keysOf(b, budget).length &&
    keys.every(
      (key) => Object.hasOwn(b, key) && equal(member(a, key), member(b, key), budget, next),
    )
  );
}

/** A value as text. Strings inside arrays and maps are quoted. */
export function display(value: ScriptValue, budget: Budget, depth = 0): string {
  if (typeof value === "string") {
    if (depth === 0) return value;
    budget.allocate(ITEM_SIZE + value.length * depth);
    return JSON.stringify(value);
  }
  budget.allocate(ITEM_SIZE * (depth + 1));
  if (value === null) return depth === 0 ? "" : "()";
  if (typeof value !== "object") return String(value);
  const next = descend(depth, budget);
  const show = (item: unknown) => display(admit(item), budget, next);
  if (isArray(value)) return `[${value.map(show).join(", ")}]`;
  const keys = keysOf(value, budget).sort();
  return `#{${keys.map((key) => `${show(key)}: ${show(value[key])}`).join(", ")}}`;
}

/**
 * Charges for a value that leaves the script. Parts can be shared, so a value that was cheap to
 * build could otherwise be too large or too deep for the host to walk.
 */
export function release(value: ScriptValue, budget: Budget, depth = 0): ScriptValue {
  budget.read(ITEM_SIZE + (typeof value === "string" ? value.length : 0));
  if (typeof value === "object" && value !== null) {
    const next = descend(depth, budget);
    if (isArray(value)) for (const item of value) release(admit(item), budget, next);
    else for (const key of keysOf(value, budget)) release(member(value, key), budget, next);
  }
  return value;
}
