import type { Example, Pack, RuleJson } from "@nomos/phronesis-guard";
import { code, NOTICE, page, table } from "./markdown.js";

const WHEN: Readonly<Record<string, string>> = {
  pre: "before the tool",
  post: "after the tool",
  stop: "at the end of a turn",
  audit: "in audits only",
};

/** Every starter rule, with its message and examples. */
export function ruleCatalogue(packs: readonly Pack[]): string {
  const rows = packs.map((pack) => [
    `[${pack.name}](#${pack.name})`,
    String(pack.rules.length),
    installed(pack),
    pack.help,
  ]);
  return page(
    "# Rule catalogue",
    NOTICE,
    "`phronesis init --packs a,b` copies these rules into `.phronesis/rules.json`, where they are yours to change. `phronesis test` runs the examples, in which `⏎` is a line break. [Predicates](predicates.md) explains the clauses.",
    table(["pack", "rules", "installed", "what it does"], rows),
    ...packs.flatMap((pack) => [`## ${pack.name}`, ...pack.rules.flatMap(entry)]),
  );
}

function installed({ standard }: Pack): string {
  if (standard === undefined) return "on request";
  return standard === "always" ? "by default" : `with ${standard.map(code).join(", ")}`;
}

function entry({
  id,
  phase = "pre",
  when,
  then,
  audit,
  doc_excepted,
  examples,
}: RuleJson): string[] {
  const [verb = "", message = ""] = Object.entries(then)[0] ?? [];
  const also = audit && phase !== "audit" ? ", and in audits" : "";
  const excused = doc_excepted ? " A `///` comment above the hit excuses it." : "";
  const list = (label: string, items: readonly Example[] = []) =>
    items.map((example) => `- ${label} ${described(example)}`);
  return [
    `### ${id}`,
    `${code(verb)} ${WHEN[phase]}${also}.${excused}`,
    `> ${message}`,
    [
      `- When ${code(JSON.stringify(when))}`,
      ...list("Fires on", examples?.fires),
      ...list("Passes", examples?.passes),
    ].join("\n"),
  ];
}

function described({
  command,
  path,
  content = "",
  read,
  tool,
  input,
  says,
  files = {},
  after = [],
}: Example): string {
  const text = content
    .trimEnd()
    .replace(/\n{3,}/g, (run) => ` ⏎×${run.length} `)
    .replace(/\n */g, " ⏎ ");
  let call = `${code(path ?? "")}${text && ` with ${code(text)}`}`;
  if (command !== undefined) call = code(command.replaceAll("\n", " ⏎ "));
  if (read !== undefined) call = `reading ${code(read)}`;
  if (tool !== undefined) call = `${code(tool)} with ${code(JSON.stringify(input ?? {}))}`;
  if (says !== undefined) call = `saying ${code(says)}`;
  const given = Object.entries(files).map(([name, held]) =>
    held === null
      ? `, without ${code(name)}`
      : `, given ${code(name)} with ${code(held.trim().replace(/\n */g, " ⏎ "))}`,
  );
  const last = after.at(-1);
  const earlier = after.length > 1 ? `${after.length} calls that end in ` : "";
  return `${call}${given.join("")}${last ? `, after ${earlier}${described(last)}` : ""}`;
}
