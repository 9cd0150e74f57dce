import { Fault } from "./error.js";
import { type Budget, ITEM_SIZE } from "./limits.js";
import {
  admit,
  asString,
  display,
  equal,
  isArray,
  isMap,
  mismatch,
  type ScriptValue,
  typeName,
} from "./values.js";

export function contains(whole: ScriptValue, part: ScriptValue, budget: Budget): boolean {
  if (isArray(whole)) return whole.some((item) => equal(admit(item), part, budget));
  if (isMap(whole)) return Object.hasOwn(whole, asKey(part, budget));
  if (typeof whole !== "string") throw mismatch("a string, an array or a map", whole);
  return find(whole, asString(part), 0, budget) >= 0;
}

export function asKey(key: ScriptValue, budget: Budget): string {
  budget.read(asString(key).length);
  return key as string;
}

/** `indexOf`, charged for the text that it passed over. */
export function find(text: string, part: string, from: number, budget: Budget): number {
  // The native search is quadratic at worst for long needles, so it looks only for their start.
  const head = part.slice(0, 128);
  for (let start = from; ; ) {
    const at = text.indexOf(head, start);
    budget.read(at < 0 ? Math.max(text.length - start, 0) : at - start + part.length);
    if (at < 0 || head.length === part.length || text.startsWith(part, at)) return at;
    start = at + 1;
  }
}

export function operate(
  operator: string,
  a: ScriptValue,
  b: ScriptValue,
  budget: Budget,
): ScriptValue {
  if (operator === "==" || operator === "!=") return equal(a, b, budget) === (operator === "==");
  if (operator === "in") return contains(b, a, budget);
  const integers = typeof a === "number" && typeof b === "number";
  if (operator[0] === "<" || operator[0] === ">") {
    if (integers) return compare(operator, a, b);
    if (typeof a === "string" && typeof b === "string") {
      budget.read(Math.min(a.length, b.length));
      return compare(operator, a, b);
    }
  } else if (integers) return calculate(operator, a, b);
  else if (operator === "+" && isArray(a) && isArray(b)) {
    budget.allocate((a.length + b.length) * ITEM_SIZE);
    return a.concat(b);
  } else if (operator === "+" && (typeof a === "string" || typeof b === "string")) {
    return concatenate([a, b], budget);
  }
  throw new Fault(`${operator} does not apply to ${typeName(a)} and ${typeName(b)}.`);
}

export function concatenate(values: readonly ScriptValue[], budget: Budget): string {
  let text = "";
  for (const value of values) {
    const part = display(value, budget);
    budget.allocate(part.length);
    text += part;
  }
  return text;
}

function compare<T>(operator: string, a: T, b: T): boolean {
  if (a === b) return operator.length === 2;
  return operator[0] === "<" ? a < b : a > b;
}

function calculate(operator: string, a: number, b: number): number {
  if (b === 0 && (operator === "/" || operator === "%")) throw new Fault("division by zero.");
  let result: number;
  if (operator === "+") result = a + b;
  else if (operator === "-") result = a - b;
  else if (operator === "*") result = a * b;
  else result = operator === "%" ? a % b : (a - (a % b)) / b;
  if (!Number.isSafeInteger(result)) throw new Fault("the result is not an integer below 2^53.");
  // Adding zero turns -0 into 0.
  return result + 0;
}
