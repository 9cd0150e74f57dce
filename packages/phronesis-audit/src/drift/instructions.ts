import { type Dirent, readdirSync } from "node:fs";
import { COVERS, type Coverage } from "./coverage.js";
import { judgePages } from "./pages.js";
import type { Finding } from "./report.js";

const MAX_DEPTH = 3;
const SKIPPED = [".git", ".worktrees", "target", "node_modules"];
const IMPERATIVE =
  /^(?:\[[ x]\] |[^\p{L}\p{N}`]*)(?:(?:important|note): )?(?:don['’]?t|do not|never|always|avoid|prefer|use|make sure|stop|reserve|drop|no)(?![\p{L}\p{N}_-])/iu;

/** The orders in the lists of `CLAUDE.md` and `AGENTS.md`, each once. */
export function instructionDrift(root: string, coverage: Coverage): Finding[] | undefined {
  const paths = instructionFiles(root, MAX_DEPTH);
  if (paths.length === 0) return undefined;
  const orders = new Map<
    string,
    { text: string; files: Set<string>; reason?: string | undefined }
  >();
  const unreadable = judgePages(paths, [root], (page, file) => {
    for (const { text, kind, nonLintable } of page.paragraphs) {
      if (kind !== "item" || !IMPERATIVE.test(text)) continue;
      const key = text.toLowerCase().replace(/[`'’]|[.!;\s]+$/g, "");
      const order = orders.get(key) ?? { text, files: new Set() };
      orders.set(key, order);
      order.files.add(file);
      order.reason ??= nonLintable ?? (page.nonLintable ? "" : undefined);
    }
    return [];
  });
  const judged = [...orders.values()].map(({ text, files, reason }): Finding => {
    const score = coverage.of([text]);
    const covered = score.score >= COVERS ? "covered" : "uncovered";
    const verdict = reason === undefined ? covered : "non_lintable";
    const evidence = { ...score, files: [...files], reason };
    return { subject: text, verdict, open: verdict === "uncovered", evidence, guidance: text };
  });
  return [...unreadable, ...judged];
}

function instructionFiles(folder: string, depth: number): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
  const below = entries.filter((it) => depth > 0 && it.isDirectory() && !SKIPPED.includes(it.name));
  return [
    ...entries.flatMap((it) =>
      /^(?:claude|agents)\.md$/i.test(it.name) && !it.isDirectory() ? `${folder}/${it.name}` : [],
    ),
    ...below.flatMap(({ name }) => instructionFiles(`${folder}/${name}`, depth - 1)),
  ];
}
