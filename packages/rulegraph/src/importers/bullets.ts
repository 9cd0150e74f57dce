import type { Token } from "markdown-it";
import { RuleNode, sha16 } from "../model.js";
import { splitTags } from "./brackets.js";
import { type ImportOptions, parseRulebook } from "./rulebook.js";

const BULLET = /^(?:[-*+]|\d+[.)])\s+/;
const RULER = /^[-*_\s]+$/;
const TASK_BOX = /^\[[ xX]\](?:\s+|$)/;
const HIDDEN_HTML = /^\s*<(?:!--|pre|script|style)/i;

/** One rule for each list item, with its `[tags]`. Code, quotes and prose are skipped. */
export function importFromText(
  text: string,
  { source = "", defaultType = "mechanic" }: ImportOptions = {},
): RuleNode[] {
  const { tokens, env } = parseRulebook(text);
  const rules = new Map<string, RuleNode>();
  for (const lines of listItems(tokens)) {
    const content = lines.join(" ").trim().replace(TASK_BOX, "");
    const wording = splitTags(content, env);
    if (wording.text === "") continue;
    const ruleId = source ? `${source}.${sha16(content)}` : sha16(content);
    rules.set(ruleId, new RuleNode({ ...wording, ruleId, nodeType: defaultType, source }));
  }
  return [...rules.values()];
}

/** The lines of each list item, without those of the items nested in it. */
function listItems(tokens: readonly Token[]): string[][] {
  const items: string[][] = [];
  const open: string[][] = [];
  let quotes = 0;
  tokens.forEach((token, at) => {
    if (token.tag === "blockquote") quotes += token.nesting;
    if (quotes > 0 && open.length === 0) return;
    if (token.type === "list_item_close") open.pop();
    if (token.type === "list_item_open") {
      const item: string[] = [];
      items.push(item);
      open.push(item);
    }
    const html = token.type === "html_block" && !HIDDEN_HTML.test(token.content);
    const prose = token.type === "inline" && (open.length > 0 || tokens[at - 1]?.tag === "p");
    if (!html && !prose) return;
    let item = open.at(-1);
    for (const line of token.content.split("\n").map((raw) => raw.trim())) {
      if (line === "" || RULER.test(line) || (html && line.startsWith("<"))) continue;
      // CommonMark reads a bullet as prose when it is far indented, or numbered after a sentence.
      if (BULLET.test(line)) {
        item = [];
        items.push(item);
      }
      item?.push(line.replace(BULLET, ""));
    }
  });
  return items;
}
