import { packs } from "@nomos/phronesis-guard";
import { expect, it } from "vitest";
import { stackPacks } from "../packs.js";
import { agentWith, rule } from "../stack.fixture.js";
import { verifyRules } from "./verify.js";

const not = (clause) => ({ not: clause });
const script = (__script__) => ({ __script__ });
const ext = (file_extension_is) => ({ file_extension_is });
const under = (project_path_under) => ({ project_path_under });
const has = (new_content_contains) => ({ new_content_contains });
const program = (name) => ({ command_program: ["?c", name] });
const count = (test) => script(`facts_count('signal_pass', ['*', '*']) ${test}`);
const since = (k) => ({ journey_since_ge: ["build", k] });
const pack = (name) => packs.find((each) => each.name === name);
const journey = { ".phronesis/journey.json": pack("journey").files["journey.json"] };

function verify(rules, files, options) {
  const agent = agentWith({ rules, files: { ...journey, ...files } });
  return verifyRules(agent.project, { ...agent.options, ...options });
}
const found = async (...input) =>
  (await verify(...input)).findings.map(({ kind, rule, by }) => [kind, rule, ...by].join(" "));

it.each(
  [
    [ext("ts"), ext("rs")],
    [ext(".ts")],
    [{ file_path: "a/b.rs" }, ext("ts")],
    [under("src/auth"), not(under("./src/"))],
    [{ project_path_is: "src/a.ts" }, not(under("src"))],
    [{ file_path_matches: "src/auth" }, not({ file_path_matches: "auth" })],
    [has("console.log("), not(has("console."))],
    [{ bash_command_matches: "git push" }, not({ bash_command_matches: "push|pull" })],
    [program("rm"), not({ command_program: ["?any", "?program"] })],
    [count("> 3"), count("<= 2")],
    [count(">= 1"), not({ signal_pass: ["?s", "?n"] })],
    [{ journey_count: ["build", "s", "?n"] }, script("?n > 5 && ?n < 3")],
    [
      { journey_count: ["build", "s", "?n"] },
      { journey_count: ["build", "s", "2"] },
      script("?n > 5"),
    ],
    [since("10"), not(since("5"))],
    [{ hook_phase: "post" }],
    [{ file_content: "?text" }],
    [{ no_such_thing: true }],
    [{ or: [ext("ts"), ext("js")] }, ext("py")],
  ].map((when) => [when]),
)("finds %j dead", async (when) => {
  expect(await found([rule("r", when)])).toEqual(["dead r"]);
});

it.each(
  [
    [under("src"), not(under("src/auth"))],
    [under("src"), not({ file_path_matches: "src" })],
    [program("sudo"), program("rm")],
    [has("a"), not(has("ab"))],
    [has("\n#[test]"), not(has("test"))],
    [since("5"), not(since("10"))],
    [count(">= 2"), count("<= 2")],
    [{ or: [ext("ts"), ext("py")] }, ext("py")],
  ].map((when) => [when]),
)("lets %j live", async (when) => {
  expect(await verify([rule("r", when)])).toMatchObject({ findings: [], unjudged: [] });
});

it("names the clauses to blame, and keeps a rule that only an audit runs", async () => {
  const audited = rule("a", [{ file_line_count_above: "5" }], undefined, { audit: true });
  const { findings } = await verify([
    rule("r", [has("x"), ext("ts"), under("a"), ext("rs")]),
    audited,
  ]);
  expect(findings.map(({ message }) => message)).toEqual([
    '`file_extension_is("ts")` and `file_extension_is("rs")` cannot hold together.',
  ]);
});

it("finds a rule that another covers with at least its force", async () => {
  const warn = { warn: "Mind." };
  expect(
    await found([
      rule("wide", [under("src")]),
      rule("narrow", [under("src/auth"), ext("ts")], warn),
      rule("twin", [under("src/")]),
      rule("later", [under("src/a")], warn, { phase: "post" }),
      rule("soft", [program("rm")], warn),
      rule("hard", [{ command_program: ["?x", "rm"] }, { command_flag: ["?x", "-r"] }]),
      rule("prints", [has("print")]),
      rule("println", [has("println!"), ext("rs")]),
      rule("pair", [has("print"), has("secret")]),
      rule("resting", [since("5")], warn, { cooldown: 9 }),
      rule("long", [since("9")], warn),
      rule("longer", [since("20")], warn),
    ]),
  ).toEqual([
    "redundant narrow wide",
    "redundant twin wide",
    "redundant println prints",
    "redundant longer long",
  ]);
});

it("finds a block that keeps a commit gate shut", async () => {
  const gate = pack("confidence").rules;
  const cargo = { "Cargo.toml": "" };
  const noTests = rule("slow", [{ bash_command_matches: String.raw`^cargo\s+test` }]);
  expect(await found([...gate, noTests], cargo)).toEqual([
    "deadlock confidence-low-blocks-commit slow",
  ]);
  expect(await found([...gate, noTests], { ...cargo, "go.mod": "" })).toEqual([]);
  expect(await found([...gate, { ...noTests, then: { warn: "Slow." } }], cargo)).toEqual([]);
  const onlyBare = rule("bare", [{ cargo_command_lacks_workspace: "?c" }]);
  expect(await found([...gate, onlyBare], { "Cargo.toml": "[workspace]" })).toEqual([]);
  expect(await found([...gate, rule("none", [{ runs_toolchain: "?t" }])])).toHaveLength(1);

  const taggers = [{ tag: "lint", when: [{ or: [program("eslint"), program("biome")] }] }];
  const files = { ".phronesis/journey.json": { taggers } };
  const linted = rule("linted", [{ produces_commit: true }, not({ journey_seen: ["lint", "s"] })]);
  const [eslint, biome] = ["eslint", "biome"].map((name) => rule(name, [program(name)]));
  expect(await found([linted, eslint], files)).toEqual([]);
  expect(await found([linted, eslint, rule("x", [ext("x")]), biome], files)).toEqual([
    "deadlock linted eslint biome",
  ]);
  const reversed = rule("after", [{ produces_commit: true }, { journey_seen: ["lint", "s"] }]);
  expect(await found([reversed, eslint, biome], files)).toEqual([]);
});

it("says which rules it could not judge", async () => {
  const rules = [
    rule("scripted", [{ file_path: "?p" }, script("?p.len() > 9")]),
    rule("regex", [{ bash_command_matches: "a^" }]),
    rule("provided", [{ mine: true }]),
    rule("linked", [under("src"), under("docs")]),
    rule("plain", [ext("a"), ext("b")]),
  ];
  const report = await verify(rules, { ".phronesis/predicates/a.rhai": "" });
  expect(report.unjudged.map(({ rule }) => rule)).toEqual([
    "scripted",
    "regex",
    "provided",
    "linked",
  ]);
  expect(await verify(rules.slice(4), {}, { timeoutMs: 0 })).toMatchObject({
    findings: [],
    complete: false,
    unjudged: [{ rule: "plain", reason: expect.stringContaining("out of time") }],
  });
});

it("finds nothing wrong with the starter rules", async () => {
  const rules = [...packs, ...stackPacks].flatMap((each) => each.rules);
  expect(await verify(rules)).toMatchObject({ findings: [], complete: true });
});
