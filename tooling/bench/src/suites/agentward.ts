// What a hook pays to learn whether a ward is locked: its first call in a fresh process.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FileWardStore, WARD_FOLDER, Ward } from "@nomos/agentward";
import { report } from "../report.js";

const ROUNDS = 15;
const entry = new URL("../../../../packages/agentward/dist/status.js", import.meta.url);
const probe = `
  const { wardStatus } = await import(${JSON.stringify(entry)});
  const start = performance.now();
  const { state } = wardStatus(process.cwd());
  const elapsed = performance.now() - start;
  console.log(JSON.stringify([state, elapsed]));`;

function measure(label: string, cwd: string, expected: string): void {
  const times = Array.from({ length: ROUNDS }, (): number => {
    const args = ["--input-type=module", "-e", probe];
    const [state, elapsed] = JSON.parse(String(execFileSync(process.execPath, args, { cwd })));
    if (state !== expected) throw new Error(`${label}: the state is ${state}, not ${expected}`);
    return elapsed;
  });
  report(`First wardStatus call, ${label}`, Math.min(...times), "ms");
}

const project = mkdtempSync(join(tmpdir(), "nomos-bench-"));
try {
  const cwd = join(project, "src", "deep");
  mkdirSync(cwd, { recursive: true });
  measure("no ward", cwd, "clear");

  const store = new FileWardStore(join(project, WARD_FOLDER));
  const ward = new Ward(store);
  await ward.open({ id: "one", paths: "data.csv" });
  await ward.gate("rm -rf build");
  measure("an open incident", cwd, "open");

  await store.append((history) => Array(10_000).fill(history.at(-1)));
  await ward.clear("one", "approver");
  measure("cleared, after 10,000 events", cwd, "clear");
} finally {
  rmSync(project, { recursive: true });
}
