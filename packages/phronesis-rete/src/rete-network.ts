import { BareNetwork, type NetworkOptions } from "./bare-network.js";
import { scriptEvaluator } from "./script/condition.js";

/** A RETE network whose script conditions are in the built-in language, unless `scripts` is given. */
export class ReteNetwork extends BareNetwork {
  constructor({ scripts = scriptEvaluator, maxFirings }: NetworkOptions = {}) {
    super({ scripts, maxFirings });
  }
}
