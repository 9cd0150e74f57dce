import type { FactSource } from "@nomos/core-types";
import { code, NOTICE, page, table } from "./markdown.js";

const TITLES: Readonly<Record<FactSource["scope"], string>> = {
  call: "The call and the session",
  text: "A command or a file",
  file: "A file",
};

/** Sources with a section of their own. */
const APART: Readonly<Record<string, string>> = {
  syntax: "A file's syntax",
  graph: "The code graph",
};

/** Every predicate that a rule may name, by what it is about. */
export function predicateReference(sources: readonly FactSource[]): string {
  const titleOf = ({ name, scope }: FactSource) => APART[name] ?? TITLES[scope];
  return page(
    "# Predicates",
    NOTICE,
    'A clause gives a predicate its arguments: `{"p": true}` for none, `{"p": "x"}` for one and `{"p": ["x", "y"]}` for more. An argument such as `?name` is a variable; one marked `!` must be a constant. In hooks, a predicate marked † reports only what the call adds. See also [syntax rules](syntax-rules.md).',
    ...[...Object.values(TITLES), ...Object.values(APART)].flatMap((title) => [
      `## ${title}`,
      table(
        ["predicate", "phases", "holds when"],
        sources
          .filter((source) => titleOf(source) === title)
          .flatMap((source) => source.predicates)
          .map(({ name, args, inputs, phases, content, help }) => {
            const list = args.map((arg, at) => (inputs?.includes(at) ? `${arg}!` : arg)).join(", ");
            return [`${code(`${name}(${list})`)}${content ? " †" : ""}`, phases.join(", "), help];
          }),
      ),
    ]),
  );
}
