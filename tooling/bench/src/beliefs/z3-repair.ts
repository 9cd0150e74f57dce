import type { Belief } from "@nomos/endoxa-governance";
import type { Z3Api } from "../solver/z3.js";
import type { Bank, BeliefBank } from "./beliefbank.js";

const literal = ({ id, truthValue }: Belief) => (truthValue ? id : `(not ${id})`);

/**
 * Z3's repair by MaxSMT: the least total confidence reversed. It gets the easier, propositional
 * form of the rules, and one script for each entity.
 */
export async function repairWithZ3({ Z3 }: Z3Api, { rules, answers }: BeliefBank): Promise<Bank> {
  const clauses = rules.map(
    ({ source, target, implies }) =>
      `(assert (=> ${source} ${implies ? target : `(not ${target})`}))`,
  );
  const bank: Belief[][] = [];
  for (const beliefs of answers) {
    const ids = beliefs.map(({ id }) => id);
    const names = new Set([...ids, ...rules.flatMap(({ source, target }) => [source, target])]);
    const script = [
      ...[...names].map((name) => `(declare-const ${name} Bool)`),
      ...clauses,
      ...beliefs.map(
        (each) => `(assert-soft ${literal(each)} :weight ${Math.round(each.confidence * 1e6)})`,
      ),
      `(check-sat)(get-value (${ids.join(" ")}))`,
    ];
    const context = Z3.mk_context(Z3.mk_config());
    const output = await Z3.eval_smtlib2_string(context, script.join("\n"));
    Z3.del_context(context);
    if (!output.startsWith("sat")) throw new Error(`Z3 said ${output.slice(0, 200)}`);
    bank.push(
      beliefs.map((each) => ({ ...each, truthValue: output.includes(`(${each.id} true)`) })),
    );
  }
  return bank;
}
