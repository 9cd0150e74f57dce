import { symlinkSync } from "node:fs";
import { checkAction, loadRulebook, sourcesFor } from "@nomos/phronesis-guard";
import fc from "fast-check";
import { expect, it } from "vitest";
import { agentWith, rule } from "../stack.fixture.js";
import { Prover } from "./prover.js";
import { verifyRules } from "./verify.js";

const ROUNDS = Number(process.env.NOMOS_ROUNDS ?? 8);
const PATHS = [
  "src/a.ts",
  "src/auth/a.rs",
  "Src/B.TS",
  "docs/a.ts",
  "link/a.ts",
  "a",
  "../src/a.ts",
];
const TEXTS = ["ab", "b", "a\n#[test]\nfn ab() {}"];
const COMMANDS = [
  "ls",
  "sudo rm -r ab",
  "git push; rm a",
  "echo ab > src/a.ts",
  "rm -r -f a && ls -r",
];
const FOLDERS = [
  "src",
  "./src/",
  "src/auth",
  "Src",
  "docs",
  "link",
  "auth",
  "src/a.ts",
  "..",
  "?x",
];

const one = fc.constantFrom;
const of = (predicate, ...args) => fc.tuple(...args).map((values) => ({ [predicate]: values }));
const comparison = fc
  .tuple(one("<", "<=", "==", "!=", ">", ">="), fc.nat(3))
  .map((parts) => parts.join(" "));
const test = fc.oneof(
  fc
    .tuple(
      one(
        "'command_flag', ['*', '*']",
        "'command_flag', []",
        "'project_path_under', ['*']",
        "'journey_occurrence', ['build', 's']",
      ),
      comparison,
    )
    .map(([query, compared]) => `facts_count(${query}) ${compared}`),
  one(
    "facts_contain('file_extension_is', ['ts'])",
    "!facts_contain('command_flag', ['*', '-r'])",
    "facts_contain('command_flag', ['*'])",
    "facts.len() > 2",
  ),
);
const FAMILIES = [
  [
    of("file_extension_is", one("ts", "rs", "TS", "?x")),
    of("file_path", one(...PATHS, "?x")),
    ...["file_path_matches", "project_path_under", "project_path_is"].map((name) =>
      of(name, one(...FOLDERS)),
    ),
  ],
  [
    of("new_content_contains", one("a", "ab", "b", "\n#[test]", "test")),
    of("file_extension_is", one("ts", "rs")),
  ],
  [
    of("command_program", one("?c", "?d"), one("rm", "sudo", "ls", "?x")),
    of("command_flag", one("?c", "?d"), one("-r", "-f", "?x")),
    of("bash_command_matches", one("rm -r", "rm", "^rm", "push|ls", "git push")),
    of("change_type", one("bash", "write", "Bash", "?x")),
    of("hook_phase", one("pre", "post")),
  ],
  [
    of("journey_since_ge", one("build"), one("0", "1", "2", "02", "3")),
    of("journey_count", one("build"), one("s"), one("0", "1", "2", "?x")),
    of("journey_seen", one("build"), one("s", "1c")),
  ],
  [
    fc.tuple(test, one(" && ", " || "), test).map((parts) => ({ __script__: parts.join("") })),
    of("command_flag", one("?c"), one("-r", "?x")),
  ],
];

function whenOf(atoms) {
  const literal = fc
    .tuple(fc.oneof(...atoms), fc.nat(2))
    .map(([atom, n]) => (n ? atom : { not: atom }));
  const clause = fc.oneof(
    { arbitrary: literal, weight: 5 },
    { arbitrary: fc.tuple(literal, literal).map((or) => ({ or })), weight: 1 },
  );
  return fc.array(clause, { minLength: 1, maxLength: 3 });
}
const counted = fc
  .array(comparison, { minLength: 1, maxLength: 2 })
  .map((tests) => [
    { journey_count: ["build", "s", "?n"] },
    ...tests.map((each) => ({ __script__: `?n ${each}` })),
  ]);
const rulebook = fc
  .tuple(
    ...[...FAMILIES.map(whenOf), whenOf(FAMILIES.flat()), counted].map((when) =>
      fc.array(when, { minLength: 6, maxLength: 6 }),
    ),
  )
  .map((groups) => groups.flat().map((when, at) => rule(`r${at}`, when)));

function projectWith(rules) {
  const taggers = [{ tag: "build", when: [{ runs_toolchain: "?t" }] }];
  const agent = agentWith({
    rules,
    files: { "src/auth/x": "", ".phronesis/journey.json": { taggers } },
  });
  symlinkSync("src/auth", `${agent.root}/link`);
  return agent;
}

/** For each of many calls, the rules that the hook's own check fires. */
async function firings(agent) {
  const calls = [
    ...COMMANDS.map((command) => ({ tool: "Bash", command })),
    ...PATHS.flatMap((path) =>
      TEXTS.map((content) => ({ tool: "Write", changes: [{ kind: "write", path, content }] })),
    ),
  ];
  const fired = [];
  for (const earlier of [undefined, "npm test", "ls", "ls", "npm test"]) {
    if (earlier) await agent.ran(earlier);
    for (const call of earlier ? [calls[1], calls[6]] : calls) {
      const action = { phase: "pre", cwd: agent.root, session: agent.session, input: {}, ...call };
      const { findings, failures } = await checkAction(action, { ...agent.options, dryRun: true });
      expect(failures).toEqual([]);
      fired.push(findings.map(({ ruleId }) => ruleId));
    }
  }
  return fired;
}

it("never calls a rule dead that the real matcher fires, nor redundant if it fires alone", async () => {
  const seen = { dead: 0, redundant: 0, fired: 0 };
  await fc.assert(
    fc.asyncProperty(rulebook, async (rules) => {
      const agent = projectWith(rules);
      const fired = await firings(agent);
      seen.fired += new Set(fired.flat()).size;
      for (const { kind, rule: id, by } of (await verifyRules(agent.project, agent.options))
        .findings) {
        seen[kind]++;
        const wrong = fired.some((ids) => ids.includes(id) && !ids.includes(by[0]));
        const shown = JSON.stringify(rules.filter((each) => [id, ...by].includes(each.id)));
        expect(wrong, `${id} is not ${kind}: ${shown}`).toBe(false);
      }
    }),
    { seed: 10, numRuns: ROUNDS, endOnFailure: true },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(2 * ROUNDS);
}, 600_000);

it("refutes no pair of clauses, with or without a negation, that the real matcher fires", async () => {
  const pairs = FAMILIES.slice(0, 4).flatMap((family) => {
    const drawn = fc.sample(fc.oneof(...family), { seed: 1, numRuns: 1000 });
    const atoms = [...new Map(drawn.map((atom) => [JSON.stringify(atom), atom])).values()];
    return atoms.flatMap((a, at) => [
      ...atoms.slice(at).map((b) => [a, b]),
      ...atoms.map((b) => [a, { not: b }]),
    ]);
  });
  const agent = projectWith(pairs.map((when, at) => rule(`r${at}`, when)));
  const fired = new Set((await firings(agent)).flat());
  const specs = sourcesFor(agent.options).flatMap(({ predicates }) =>
    predicates.map((spec) => [spec.name, spec]),
  );
  const prover = new Prover({ specs: new Map(specs), isProvided: () => false }, 10_000);
  const { rules } = await loadRulebook(agent.project, agent.options);
  const wrong = rules.filter(
    (each) => fired.has(each.id) && prover.refutes(each, (theory) => [theory.anyOf(each.branches)]),
  );
  expect(wrong.map(({ json }) => json.when)).toEqual([]);
  expect(fired.size).toBeGreaterThan(pairs.length / 2);
});
