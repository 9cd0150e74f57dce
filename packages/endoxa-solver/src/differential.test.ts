import { afterAll, expect, test } from "vitest";
import { init, killThreads } from "z3-solver";
import { Solver, toSmtLib } from "./index.js";
import { bruteForce, generator } from "./random-formulas.fixture.js";

// NOMOS_CASES=20000 runs that many cases of each kind.
const cases = Number(process.env.NOMOS_CASES ?? 60);
const firstSeed = Number(process.env.NOMOS_SEED ?? 0);
const patience = 60_000 + cases * 200;
const api = await init();

afterAll(() => killThreads(api.em));

/** Puts every question to Z3, in batches, and returns those that it answers otherwise. */
async function disagreements(questions) {
  const { Z3 } = api;
  const found = [];
  for (let start = 0; start < questions.length; start += 500) {
    const batch = questions.slice(start, start + 500);
    const context = Z3.mk_context(Z3.mk_config());
    const script = batch.map(({ formulas }) => `(push)${toSmtLib(formulas)}(check-sat)(pop)`);
    const options =
      "(set-option :smt.mbqi.max_iterations 30)(set-option :smt.qi.max_instances 3000)";
    const output = await Z3.eval_smtlib2_string(context, options + script.join("\n"));
    Z3.del_context(context);
    const answers = output.trim().toUpperCase().split("\n");
    expect(answers, output.slice(0, 500)).toHaveLength(batch.length);
    // Z3 often fails to find a model that has been evaluated here, but it must confirm refutations.
    const open = batch.filter(({ verdict }, i) => verdict === "UNSAT" && answers[i] === "UNKNOWN");
    expect(open.length).toBeLessThan(batch.length / 8);
    found.push(
      ...batch.filter(({ verdict }, i) => answers[i] !== verdict && answers[i] !== "UNKNOWN"),
    );
  }
  return found.map(({ seed, verdict, formulas }) => `${seed}: ${verdict}\n${toSmtLib(formulas)}`);
}

/** Checks, evaluates the model or re-checks the core, and notes what Z3 should confirm. */
function examine(solver, added, assumptions, kind, seed, questions) {
  const open = kind === "first-order";
  const verdict = solver.check(assumptions, open ? { maxMatches: 50_000 } : {});
  const formulas = [...added, ...assumptions];
  if (open && verdict === "UNKNOWN") return verdict;
  const claims = [{ seed, verdict, formulas }];
  if (verdict === "SAT") {
    const model = solver.model();
    expect(formulas.filter((formula) => model.evaluate(formula) !== true).length, `${seed}`).toBe(
      0,
    );
  } else {
    const core = solver.unsatCore({ minimal: seed % 2 === 0 });
    expect(core.map((member) => assumptions.indexOf(member))).toEqual(
      [...new Set(assumptions)].filter((a) => core.includes(a)).map((a) => assumptions.indexOf(a)),
    );
    claims.push({ seed, verdict: "UNSAT", formulas: [...added, ...core] });
    if (seed % 2 === 0 && core.length > 0 && !open) {
      claims.push({
        seed,
        verdict: "SAT",
        formulas: [...added, ...core.toSpliced(seed % core.length, 1)],
      });
    }
  }
  if (kind === "propositional") {
    for (const claim of claims) expect(claim.verdict, `${seed}`).toBe(bruteForce(claim.formulas));
  }
  questions.push(...claims);
  return verdict;
}

test.each([
  ["propositional", 14],
  ["equality", 24],
  ["function-free", 9],
  ["first-order", 5],
])(
  "agrees with Z3 on %s formulas",
  async (kind, size) => {
    const questions = [];
    const verdicts = { SAT: 0, UNSAT: 0, UNKNOWN: 0 };
    for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
      const { below, times, formulas } = generator(seed);
      const added = times(below(size), formulas[kind]);
      const solver = new Solver();
      for (const formula of added) solver.add(formula);
      verdicts[examine(solver, added, times(below(size), formulas[kind]), kind, seed, questions)]++;
    }
    expect(await disagreements(questions)).toEqual([]);
    expect(Math.min(verdicts.SAT, verdicts.UNSAT)).toBeGreaterThan(cases / 8);
    expect(verdicts.UNKNOWN).toBeLessThan(cases / 10);
  },
  patience,
);

test(
  "agrees with Z3 through random sequences of add, push, pop and check",
  async () => {
    const questions = [];
    for (let seed = firstSeed; seed < firstSeed + cases / 2; seed++) {
      const { below, times, formulas } = generator(seed);
      const kind = ["propositional", "equality", "function-free", "function-free"][below(4)];
      const solver = new Solver();
      const scopes = [[]];
      let assumptions = [];
      for (let step = 0; step < 24; step++) {
        const action = below(10);
        if (action < 2) {
          scopes.at(-1).push(formulas[kind]());
          solver.add(scopes.at(-1).at(-1));
        } else if (action === 2) {
          scopes.push([]);
          solver.push();
        } else if (action === 3) {
          const count = below(scopes.length);
          scopes.length -= count;
          solver.pop(count);
        } else {
          assumptions = [
            ...assumptions.toSpliced(below(12), below(5)),
            ...times(below(3), formulas[kind]),
          ];
          if (action === 4)
            solver.check(assumptions, { maxConflicts: below(2), maxMatches: below(9) });
          else if (action < 8) examine(solver, scopes.flat(), assumptions, kind, seed, questions);
        }
      }
    }
    expect(await disagreements(questions)).toEqual([]);
  },
  patience,
);
