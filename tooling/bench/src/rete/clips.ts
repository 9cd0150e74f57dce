import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHAIN_NODES, ORDERS, type Run, type Workload } from "./workloads.js";

function closure(): string {
  return `
(deftemplate edge (slot from) (slot to))
(deftemplate path (slot from) (slot to))
(defrule base (edge (from ?x) (to ?z)) => (assert (path (from ?x) (to ?z))))
(defrule step (path (from ?x) (to ?y)) (edge (from ?y) (to ?z))
  => (assert (path (from ?x) (to ?z))))
(deffunction measure ()
  (bind ?start (time))
  (loop-for-count (?i 1 ${CHAIN_NODES - 1}) (assert (edge (from ?i) (to (+ ?i 1)))))
  (run)
  (bind ?seconds (- (time) ?start))
  (printout t "RUN " ?seconds " " (length$ (find-all-facts ((?p path)) TRUE)) crlf))`;
}

function orders(): string {
  const { kinds, regions, customers, rounds, perRound } = ORDERS;
  const rules = Array.from(
    { length: kinds * regions },
    (_, i) => `
(defrule r${i} (order (n ?n) (c ?c) (kind ${Math.floor(i / regions)}))
  (customer (c ?c) (region ${i % regions})) (not (hold (c ?c)))
  => (bind ?*fired* (+ ?*fired* 1)))`,
  );
  return `
(defglobal ?*fired* = 0)
(deftemplate order (slot n) (slot c) (slot kind))
(deftemplate customer (slot c) (slot region))
(deftemplate hold (slot c))${rules.join("")}
(deffunction fire () (bind ?*fired* 0) (run) ?*fired*)
(deffunction measure ()
  (bind ?start (time))
  (bind ?held 0)
  (bind ?lifted 0)
  (loop-for-count (?c 0 ${customers - 1}) (assert (customer (c ?c) (region (mod ?c ${regions})))))
  (loop-for-count (?round 0 ${rounds - 1})
    (loop-for-count (?n (* ?round ${perRound}) (+ (* ?round ${perRound}) ${perRound - 1}))
      (assert (order (n ?n) (c (mod ?n ${customers})) (kind (mod ?n ${kinds})))))
    (bind ?c (mod ?round 5))
    (while (< ?c ${customers}) (assert (hold (c ?c))) (bind ?c (+ ?c 5)))
    (do-for-all-facts ((?o order)) (= (mod ?o:n 4) 0) (retract ?o))
    (bind ?held (+ ?held (fire)))
    (do-for-all-facts ((?h hold)) TRUE (retract ?h))
    (bind ?lifted (+ ?lifted (fire)))
    (do-for-all-facts ((?o order)) TRUE (retract ?o)))
  (printout t "RUN " (- (time) ?start) " " ?held " " ?lifted crlf))`;
}

/** Runs a workload several times in one CLIPS process. Undefined where CLIPS is not installed. */
export function runClips(workload: Workload, times: number): Run[] | undefined {
  const folder = mkdtempSync(join(tmpdir(), "rete-bench-"));
  try {
    const file = join(folder, "bench.clp");
    const program = workload === "closure" ? closure() : orders();
    writeFileSync(file, `${program}\n${"(reset)\n(measure)\n".repeat(times)}(exit)\n`);
    const result = spawnSync("clips", ["-f2", file], { encoding: "utf8", timeout: 120_000 });
    if ((result.error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") return undefined;
    const runs = [...result.stdout.matchAll(/^RUN (.*)$/gm)].map(([, figures = ""]) => {
      const [seconds = Number.NaN, ...counts] = figures.split(" ").map(Number);
      return { ms: seconds * 1000, counts };
    });
    if (runs.length !== times) throw new Error(`CLIPS failed: ${result.stdout}${result.stderr}`);
    return runs;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
