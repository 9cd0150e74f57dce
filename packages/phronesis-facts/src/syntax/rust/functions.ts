import { codeOnly } from "../../text/comments.js";
import { fieldText, findKinds, kindOf, nearest, ofKinds, partsOf } from "../nodes.js";
import type { SyntaxNode } from "../parser.js";
import type { Check, Scope, Survey } from "../survey.js";
import { bareName, isAsync, preamble } from "./items.js";

const TEST = /^#\[\s*(?:\w+::)*(?:test|rstest)\s*[\](]/;
const DOCUMENTATION = /^(?:\/\/\/(?!\/)|\/\*\*(?![*/])|#\[\s*doc\b|#\[\s*cfg_attr\b.*\bdoc\s*=)/s;
const ASSERTION =
  /\b(?:assert|verify)\w*\s*(?:!|\(|::<)|_assert\w*\s*[!(]|\b(?:panic|unreachable|todo|unimplemented)\s*!|\?/;
/** The blocks that belong to a statement, unlike one that scopes its own temporaries. */
const BODY_OF =
  /^(?:function_item|(?:if|for|while|loop)_expression|else_clause|match_arm|unsafe_block)$/;

/** A check on each function, with a body or without. */
function onFunctions(
  predicates: readonly string[],
  needs: RegExp,
  visit: (fn: Required<Scope>, survey: Survey) => void,
): Check {
  return {
    predicates,
    needs,
    select: ofKinds("function_item", "function_signature_item"),
    visit: (node, survey) => visit({ name: fieldText(node, "name"), node }, survey),
  };
}

function isPublic(item: SyntaxNode): boolean {
  return item.child(0)?.text() === "pub";
}

/** A type as rustfmt would print it on one line, less the lifetimes of its references. */
function typeText(type: string): string {
  return type
    .replace(/\s+/g, " ")
    .replace(/& ?(?:'\w+ ?)?/g, "&")
    .replace(/(?<=[<([]) |,? (?=[>)\]])| (?=[<,])/g, "");
}

function parametersOf(item: SyntaxNode): SyntaxNode[] {
  return partsOf(item.field("parameters")).filter(
    (part) => kindOf(part) === "parameter" && fieldText(part, "pattern") !== "self",
  );
}

function occurrences(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** The `let` statements of a function's own flow. */
function bindingsOf(item: SyntaxNode): SyntaxNode[] {
  const id = item.id();
  return findKinds(item, "let_declaration").filter((binding) => {
    let inBlock = false;
    for (let at = binding.parent(); at; at = at.parent()) {
      const kind = kindOf(at);
      if (kind === "function_item") return at.id() === id;
      if (kind === "closure_expression" || (inBlock && !BODY_OF.test(kind))) return false;
      inBlock = kind === "block";
    }
    return false;
  });
}

export const functionChecks: readonly Check[] = [
  onFunctions(["function_is_public"], /\bpub\s/, (fn, survey) => {
    if (isPublic(fn.node)) survey.ofFunction("function_is_public", fn);
  }),
  onFunctions(["function_is_async"], /\basync\s/, (fn, survey) => {
    if (isAsync(fn.node)) survey.ofFunction("function_is_async", fn);
  }),
  onFunctions(["function_returns_result_string"], /,\s*(?:\w+::)*String\s*,?\s*>/, (fn, survey) => {
    const type = fn.node.field("return_type");
    if (!type || bareName(type.text()) !== "Result") return;
    const error = partsOf(type.field("type_arguments"))[1]?.text() ?? "";
    if (/^(?:(?:::)?(?:std|alloc)::string::)?String$/.test(error)) {
      survey.ofFunction("function_returns_result_string", fn);
    }
  }),
  ...(
    [
      ["function_param_type", /\bfn\b/, undefined],
      ["function_param_is_vec_ref", /&[\w\s':]*Vec\s*</, /^&(?:mut )?(?:\w+::)*Vec</],
      ["function_param_is_box_ref", /&[\w\s':]*Box\s*</, /^&(?:\w+::)*Box</],
    ] as const
  ).map(([predicate, needs, shape]) =>
    onFunctions([predicate], needs, (scope, survey) => {
      if (shape && !needs.test(fieldText(scope.node, "parameters"))) return;
      for (const parameter of parametersOf(scope.node)) {
        const [name, type] = [
          fieldText(parameter, "pattern"),
          typeText(fieldText(parameter, "type")),
        ];
        if (shape?.test(type) === false) continue;
        survey.add(predicate, parameter, shape ? [name] : [name, type], { scope, key: type });
      }
    }),
  ),
  onFunctions(["function_param_count_high"], /\bfn\b/, (fn, survey) => {
    if (occurrences(fieldText(fn.node, "parameters"), /,/g) < 4) return;
    const count = parametersOf(fn.node).length;
    if (count >= 5) survey.ofFunction("function_param_count_high", fn, count);
  }),
  onFunctions(
    ["function_clone_count", "function_clone_count_high"],
    /\bclone\s*\(/,
    (fn, survey) => {
      const clones = (text: string) => occurrences(text, /\.\s*clone\s*\(\s*\)/g);
      const inCode = (item: SyntaxNode) => clones(codeOnly(item.text(), "rs"));
      if (clones(fn.node.text()) < (survey.wants("function_clone_count") ? 1 : 3)) return;
      const count = findKinds(fn.node, "function_item")
        .filter((inner) => nearest(inner, "function_item")?.id() === fn.node.id())
        .reduce((rest, inner) => rest - inCode(inner), inCode(fn.node));
      if (count >= 1) survey.ofFunction("function_clone_count", fn, count);
      if (count >= 3) survey.ofFunction("function_clone_count_high", fn, count);
    },
  ),
  onFunctions(
    ["function_let_binding_count_high", "function_let_mut_count_high"],
    /\blet\b/,
    (fn, survey) => {
      const text = fn.node.text();
      if (occurrences(text, /\blet\b/g) < 8 && occurrences(text, /\blet\s+mut\b/g) < 3) return;
      if (survey.leavesOut(fn.node)) return;
      const bindings = bindingsOf(fn.node);
      const mutable = bindings.filter((binding) => binding.child(1)?.text() === "mut").length;
      if (bindings.length >= 8)
        survey.ofFunction("function_let_binding_count_high", fn, bindings.length);
      if (mutable >= 3) survey.ofFunction("function_let_mut_count_high", fn, mutable);
    },
  ),
  onFunctions(["pub_fn_without_doc_comment"], /\bpub\s/, (fn, survey) => {
    if (!isPublic(fn.node) || preamble(fn.node).some((text) => DOCUMENTATION.test(text))) return;
    const body = fieldText(fn.node, "body");
    if (body === "" || /^\{\s*\/[/*]!/.test(body) || fn.node.parent()?.parent()?.field("trait"))
      return;
    survey.ofFunction("pub_fn_without_doc_comment", fn);
  }),
  onFunctions(["test_without_assertion"], /test\s*[\](]/, (fn, survey) => {
    const body = fieldText(fn.node, "body");
    if (/^\s*assert\w*!/m.test(body) && !body.includes("/*")) return;
    const attributes = preamble(fn.node);
    if (!attributes.some((text) => TEST.test(text))) return;
    if (attributes.some((text) => /^#\[.*\bshould_panic\b/s.test(text))) return;
    if (ASSERTION.test(codeOnly(body, "rs"))) return;
    survey.ofFunction("test_without_assertion", fn, undefined, { anywhere: true, key: body });
  }),
];
