// The code graph: one edit against a rebuild, and its import cycles against dependency-cruiser's.
import { cpSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CodeGraph } from "@nomos/phronesis-facts/graph";
import { cli, emptyNode, Project } from "../guard/project.js";
import { timeProcesses } from "../processes.js";
import { median, report } from "../report.js";

const FILES = 2000;
const ROUNDS = 7;
const workspace = fileURLToPath(new URL("../../../../", import.meta.url));
const zod = realpathSync(`${workspace}apps/phronesis/node_modules/zod/src`);
const placeOf = ({ root }: Project) => ({ root, folder: `${root}/.phronesis` });
const isSource = (path: string) =>
  !/\/(?:tests|benchmarks)(?:\/|$)|\.(?:test|fixture)\.ts$/.test(path);

interface Cruised {
  readonly source: string;
  readonly dependencies: readonly { resolved: string; circular: boolean }[];
}

async function compareCycles(name: string, sources: string): Promise<void> {
  const project = new Project("--packs", "none");
  cpSync(sources, `${project.root}/src`, { recursive: true, filter: isSource });
  const forbidden = [{ from: {}, to: { circular: true } }];
  const options = { tsPreCompilationDeps: true, includeOnly: "^src/" };
  project.write("cruise.json", JSON.stringify({ forbidden, options }));
  const cruiser = `${workspace}node_modules/dependency-cruiser/bin/dependency-cruise.mjs`;
  project.run(
    process.execPath,
    cruiser,
    "src",
    "-c",
    "cruise.json",
    "-T",
    "json",
    "-f",
    "out.json",
  );
  const modules: Cruised[] = JSON.parse(project.read("out.json")).modules;
  const graph = await CodeGraph.open(placeOf(project)).update();
  const fileOf = new Map(graph.edges("declares_module").map(({ a, src }) => [a[1], src]));
  const compare = (what: string, ours: string[], theirs: string[]) => {
    const differing = new Set(
      [...ours, ...theirs].filter((it) => ours.includes(it) !== theirs.includes(it)),
    );
    report(`${name}: of ${new Set(theirs).size} ${what}, differing`, differing.size, "", {
      atMost: 0,
    });
    for (const each of differing) console.log(`  ${each}`);
  };
  compare(
    "imports",
    graph.edges("imports").map(({ a, src }) => `${src} ${fileOf.get(a[1])}`),
    modules.flatMap(({ source, dependencies }) =>
      dependencies.map((it) => `${source} ${it.resolved}`),
    ),
  );
  compare(
    "modules in cycles",
    graph.edges("in_cycle").map(({ src }) => src),
    modules.filter((it) => it.dependencies.some(({ circular }) => circular)).map((it) => it.source),
  );
}

/** Copies of this workspace's own packages, tests included, until there are enough files. */
function largeProject(): { project: Project; edited: string } {
  const project = new Project("--packs", "structural");
  const sources = readdirSync(`${workspace}packages`).flatMap((name) =>
    readdirSync(`${workspace}packages/${name}/src`, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".ts"))
      .map((path) => `${name}/src/${path}`),
  );
  for (let at = 0; at < FILES; at++) {
    const source = sources[at % sources.length];
    const text = readFileSync(`${workspace}packages/${source}`, "utf8");
    project.write(`copy${Math.floor(at / sources.length)}/${source}`, text);
  }
  return { project, edited: "copy0/phronesis-facts/src/syntax/nodes.ts" };
}

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

await compareCycles("zod", zod);
await compareCycles("phronesis-guard", `${workspace}packages/phronesis-guard/src`);

const { project, edited } = largeProject();
const update = (rebuild = false) => CodeGraph.open(placeOf(project)).update({ rebuild });
const rebuild = Math.min(await cpuMs(() => update(true)), await cpuMs(() => update(true)));
report(`rebuild of ${FILES} files, CPU`, rebuild, "ms");
const original = project.read(edited);
const EDITS = {
  "an edit inside a function": (round: number) =>
    original.replace("return ", `kindOf(${round}); return `),
  "a new function in a much imported file": (round: number) =>
    `${original}export function added${round}() {}\n`,
};
for (const [name, edit] of Object.entries(EDITS)) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    project.write(edited, edit(round));
    times.push(await cpuMs(update));
  }
  report(`update after ${name}`, (100 * median(times)) / rebuild, "% of a rebuild", { atMost: 5 });
}
const additions: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  project.write(edited.replace("nodes", `added${round}`), original);
  additions.push(await cpuMs(update));
}
report("update after a new file", (100 * median(additions)) / rebuild, "% of a rebuild", {
  atMost: 5,
});

const { root: cwd, env } = project;
const hookOn = (hook_event_name: string) => {
  const tool_input = {
    file_path: `${cwd}/${edited}`,
    content: `${original}export const last = () => 1;\n`,
  };
  const input = JSON.stringify({ hook_event_name, cwd, tool_name: "Write", tool_input });
  return { ...project.shellCall(""), input };
};
const after = hookOn("PostToolUse");
const times = timeProcesses(
  {
    node: emptyNode,
    pre: hookOn("PreToolUse"),
    // Each run changes the file first, so that there is something to update.
    post: {
      ...after,
      command: ["sh", "-c", `echo "// $$" >> ${edited}; exec "$@"`, "sh", ...after.command],
    },
    shell: project.shellCall("ls"),
  },
  ROUNDS,
);
const whole = timeProcesses(
  { rebuild: { command: [process.execPath, cli, "graph", "rebuild"], cwd, env } },
  1,
);
report("whole process: graph rebuild", whole.rebuild.minMs, "ms");
report(
  "whole process: hook after an edit",
  (100 * times.post.minMs) / whole.rebuild.minMs,
  "% of a rebuild",
);
report("whole process: hook before an edit", times.pre.minMs, "ms");
report(
  "whole process: hook before a shell call",
  times.shell.minMs / times.node.minMs,
  "times node -e 0",
);
