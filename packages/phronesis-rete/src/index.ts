export { BareNetwork, type FactFilter, type NetworkOptions } from "./bare-network.js";
export { ReteNetwork } from "./rete-network.js";
export type {
  Action,
  Activation,
  Bindings,
  Condition,
  Consequence,
  Fact,
  Rule,
  ScriptContext,
  ScriptCount,
  ScriptEvaluator,
} from "./rule.js";
export { scriptEvaluator } from "./script/condition.js";
export { ScriptError } from "./script/error.js";
export { runScript, type ScriptHost } from "./script/interpreter.js";
export { type ScriptMentions, scriptMentions } from "./script/mentions.js";
export { checkScript } from "./script/parser.js";
export type { ScriptValue } from "./script/values.js";
export { isVariable, substitute, variablesIn } from "./variables.js";
export { type ParsedWhen, parseWhen } from "./when.js";
