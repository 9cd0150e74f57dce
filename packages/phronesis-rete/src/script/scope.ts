// Arrays and maps are values: changing one never shows through another name, or in the host's data.
// They are shared until written to, and copied then.
import { Fault } from "./error.js";
import { type Budget, ITEM_SIZE, MAX_NESTING, overLimit } from "./limits.js";
import { asKey } from "./operators.js";
import {
  admit,
  isArray,
  isMap,
  keysOf,
  member,
  mismatch,
  position,
  type ScriptValue,
} from "./values.js";

export interface Variable {
  value: ScriptValue;
  readonly constant: boolean;
  /** Nothing else refers to the value, so its top level may be changed in place. */
  owned: boolean;
}

export class Scope {
  private readonly outer: Scope | null;
  private variables: Map<string, Variable> | undefined;

  constructor(outer: Scope | null) {
    this.outer = outer;
  }

  define(name: string, value: ScriptValue, constant = false): Variable {
    const variable = { value, constant, owned: false };
    this.variables ??= new Map();
    this.variables.set(name, variable);
    return variable;
  }

  find(name: string): Variable | undefined {
    return this.variables?.get(name) ?? this.outer?.find(name);
  }
}

/** Gives a new value for an old one, which it may change in place if it is `owned`. */
export type Change = (old: ScriptValue, owned: boolean) => ScriptValue;

/** The value with `change` applied to the part at `path`. */
export function changed(
  value: ScriptValue,
  owned: boolean,
  path: readonly ScriptValue[],
  change: Change,
  budget: Budget,
): ScriptValue {
  if (path.length === 0) return change(value, owned);
  if (path.length > MAX_NESTING) throw overLimit(`a value nests over ${MAX_NESTING} deep.`);
  const [key = null, ...rest] = path;
  if (isArray(value)) {
    const items = writable(value, owned, budget);
    const at = position(key, items.length);
    items[at] = changed(admit(items[at]), false, rest, change, budget);
    return items;
  }
  if (!isMap(value)) throw mismatch("an array or a map", value);
  const name = asKey(key, budget);
  budget.allocate(ITEM_SIZE * (owned ? 1 : ITEM_SIZE * keysOf(value, budget).length + 1));
  const map = owned ? value : Object.assign(Object.create(null), value);
  map[name] = changed(member(value, name), false, rest, change, budget);
  return map;
}

export function writable(value: ScriptValue, owned: boolean, budget: Budget): ScriptValue[] {
  if (!isArray(value)) throw mismatch("an array", value);
  if (owned) return value as ScriptValue[];
  budget.allocate(value.length * ITEM_SIZE);
  return value.slice();
}

export function unknownVariable(name: string): Fault {
  return new Fault(`there is no variable named ${name}.`);
}
