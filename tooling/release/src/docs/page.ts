import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";

export interface Block {
  readonly line: number;
  readonly language: string;
  readonly code: string;
  /** Why it is not run, from `<!-- example: skip REASON -->` above it. */
  readonly skip?: string;
  /** Where it is saved, from `<!-- example: file PATH -->` above it. */
  readonly file?: string;
}

export interface Page {
  /** In order. `<!-- example: setup COMMANDS -->` is a block that readers do not see. */
  readonly blocks: readonly Block[];
  readonly links: readonly string[];
  /** The headings, as GitHub names them in links. */
  readonly anchors: readonly string[];
}

const markdown = new MarkdownIt({ html: true });
const MARKER = /^\s*<!--\s*example:\s*(\w*)\s*(.*?)\s*-->\s*$/s;
const ALIASES: Readonly<Record<string, string>> = { bash: "sh", shell: "sh", javascript: "js" };

export function readPage(text: string): Page {
  const [blocks, links, anchors] = [[] as Block[], [] as string[], [] as string[]];
  const slugger = new GithubSlugger();
  const tokens = markdown.parse(text, {});
  let marks = {};
  for (const [index, token] of tokens.entries()) {
    const line = (token.map?.[0] ?? 0) + 1;
    const [, verb, rest = ""] = (token.type === "html_block" && MARKER.exec(token.content)) || [];
    if (verb === "setup") blocks.push({ line, language: "setup", code: rest });
    else if (verb !== undefined) {
      if (!["skip", "file"].includes(verb) || !rest || tokens[index + 1]?.type !== "fence") {
        throw new Error(`line ${line}: expected "skip REASON" or "file PATH" just above a block`);
      }
      marks = { [verb]: rest };
    } else if (token.type === "fence") {
      const [name = ""] = token.info.trim().split(/\s/);
      blocks.push({ line, language: ALIASES[name] ?? name, code: token.content, ...marks });
      marks = {};
    }
    const children = token.children ?? [];
    if (tokens[index - 1]?.type === "heading_open") {
      anchors.push(slugger.slug(children.map((child) => child.content).join("")));
    }
    for (const child of children) {
      const target = child.attrGet("href") ?? child.attrGet("src");
      if (target !== null) links.push(String(target));
    }
  }
  return { blocks, links, anchors };
}
