import { Parser } from "htmlparser2";
import type { Token } from "markdown-it";
import { RuleNode } from "../model.js";
import { splitTags } from "./brackets.js";
import { type ImportOptions, markdown, parseRulebook } from "./rulebook.js";

/** One rule for each heading that has text under it, named by the path of headings above it. */
export function importMarkdown(
  text: string,
  { source = "", defaultType = "mechanic" }: ImportOptions = {},
): RuleNode[] {
  const { tokens, env } = parseRulebook(text);
  const render = (part: Token[]) =>
    plainText(markdown.renderer.render(part, markdown.options, env));
  const starts = tokens.flatMap((token, at) =>
    token.type === "heading_open" && token.level === 0 ? at : [],
  );
  const rules = new Map<string, RuleNode>();
  const repeats = new Map<string, number>();
  let path: { tag: string; slug: string }[] = [];
  starts.forEach((start, at) => {
    const { tag, map } = tokens[start] as Token;
    const { text: title, tags } = splitTags((tokens[start + 1] as Token).content, env);
    const heading = plainText(markdown.renderInline(title, env));
    path = [...path.filter((outer) => outer.tag < tag), { tag, slug: slugOf(heading) }];
    const body = render(tokens.slice(start + 3, starts[at + 1]));
    if (body === "") return;

    const base = [source, ...path.map(({ slug }) => slug)].filter(Boolean).join(".");
    let ruleId = base;
    while (rules.has(ruleId)) {
      const repeat = (repeats.get(base) ?? 1) + 1;
      repeats.set(base, repeat);
      ruleId = `${base}-${repeat}`;
    }
    const rule = new RuleNode({
      ruleId,
      text: `${heading}\n\n${body}`.trim(),
      nodeType: defaultType,
      tags: tags.map((name) => name.toLowerCase()),
      source: `${source}#L${(map?.[0] ?? 0) + 1}`,
    });
    rules.set(ruleId, rule);
  });
  return [...rules.values()];
}

function slugOf(heading: string): string {
  const words = heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}\p{M}]+/gu);
  return words?.join("-") ?? "section";
}

const BLOCK = /^(?:p|div|pre|blockquote|table|caption|ul|ol|dl|h[1-6]|hr|details|summary|section)$/;
const LINE = /^(?:br|tr|li|dt|dd)$/;

/** The text that a browser would show, with a blank line between blocks. */
function plainText(html: string): string {
  let text = "";
  let hidden = false;
  let code = false;
  const parser = new Parser({
    onopentagname(name) {
      hidden = name === "script" || name === "style";
      code ||= name === "pre";
      if (BLOCK.test(name)) text += "\n\n";
      else if (LINE.test(name)) text += "\n";
      else if (name === "td" || name === "th") text += " ";
    },
    onclosetag(name) {
      hidden = false;
      code &&= name !== "pre";
      if (BLOCK.test(name)) text += "\n\n";
    },
    ontext(part) {
      if (!hidden) text += code ? part : part.replace(/\s+/g, " ");
    },
  });
  parser.end(html);
  return text
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
