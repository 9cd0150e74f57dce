const inTests = {
  inside: {
    stopBy: "end",
    any: [{ kind: "mod_item" }, { kind: "function_item" }],
    follows: { kind: "attribute_item", regex: "test" },
  },
};
const outsideTests = (rule: object) => ({ ...rule, not: inTests });
const macro = (name: string) =>
  outsideTests({ kind: "macro_invocation", has: { field: "macro", regex: `^${name}$` } });
const defaultOf = (value: object) => ({
  any: [{ kind: "default_parameter" }, { kind: "typed_default_parameter" }],
  has: { field: "value", ...value },
});

/** By pack and rule id: the nearest that an ast-grep rule comes to a starter rule. */
export const EQUIVALENTS = {
  typescript: {
    "warn-console-log-in-src": { pattern: "console.log($$$)" },
    "warn-ts-explicit-any-ast": { kind: "predefined_type", regex: "^any$" },
    "warn-ts-suppression-comment": { kind: "comment", regex: "@ts-(ignore|expect-error|nocheck)" },
    "warn-ts-function-param-count-high": {
      kind: "formal_parameters",
      has: { nthChild: 5 },
      inside: { has: { field: "body", regex: "." } },
    },
    "audit-ts-non-null-assertion": { kind: "non_null_expression" },
  },
  python: {
    "enforce-no-bare-except": { kind: "except_clause", regex: "^except\\s*:" },
    "warn-print-in-src": { pattern: "print($$$)" },
    "warn-python-mutable-default-arg": defaultOf({
      any: ["list", "dictionary", "set"].map((kind) => ({ kind })),
    }),
    "warn-python-swallowed-exception": {
      kind: "except_clause",
      has: { kind: "block", regex: "^pass$" },
    },
    "warn-python-is-literal": { kind: "comparison_operator", regex: "\\bis (not )?[\\d'\"]" },
    "audit-python-call-in-default-arg": defaultOf({ kind: "call" }),
    "audit-python-high-param-count": { kind: "parameters", has: { nthChild: 7 } },
    "audit-python-missing-docstring": {
      kind: "function_definition",
      has: { field: "name", regex: "^[^_]" },
      not: {
        has: {
          field: "body",
          has: { nthChild: 1, kind: "expression_statement", has: { kind: "string" } },
        },
      },
    },
    "audit-python-star-import": { kind: "wildcard_import" },
  },
  rust: {
    "enforce-no-unwrap-in-src": outsideTests({ pattern: "$A.unwrap()" }),
    "enforce-no-todo-in-src": macro("todo"),
    "enforce-no-panic-in-src": macro("panic"),
    "enforce-no-unimplemented-in-src": macro("unimplemented"),
    "warn-dbg-in-src": macro("dbg"),
    "enforce-no-result-string-error": {
      kind: "function_item",
      has: { field: "return_type", regex: "^Result<.*, String>$" },
    },
    "warn-deref-for-non-pointer-type": {
      kind: "impl_item",
      has: { field: "trait", regex: "Deref$" },
    },
    "warn-rust-function-param-count-high": {
      kind: "parameters",
      has: { nthChild: { position: 5, ofRule: { kind: "parameter" } } },
    },
    "audit-rust-unsafe-without-safety-comment": outsideTests({
      kind: "unsafe_block",
      inside: { not: { follows: { kind: "line_comment" } } },
    }),
  },
} as const;

export type PackName = keyof typeof EQUIVALENTS;

/** A pack's equivalents as the text of an ast-grep rule file. JSON is YAML. */
export function astGrepRules(language: PackName): string {
  return Object.entries(EQUIVALENTS[language])
    .map(([id, rule]) => {
      const files = id.endsWith("-in-src") ? ["**/src/**"] : undefined;
      return JSON.stringify({ id, language, severity: "warning", files, rule });
    })
    .join("\n---\n");
}
