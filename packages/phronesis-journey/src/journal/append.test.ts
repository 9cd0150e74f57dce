import { spawn } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { scratch } from "@nomos/test-kit";
import { expect, it } from "vitest";
import { appendRecord } from "../index.js";

const built = new URL("../../dist/journal/append.js", import.meta.url);
const WRITER = `
  import { writeSync } from "node:fs";
  import { appendRecord } from "${built}";
  const [folder, sid] = process.argv.slice(1);
  for (let n = 0; n < 200; n++) {
    const seq = await appendRecord(folder, { ts: 1, sid, tool: "Edit", path: String(n), tags: [] });
    writeSync(1, sid + " " + n + " " + seq + "\\n");
  }`;

it("keeps every acknowledged record of 16 writers, some of which are killed", async () => {
  const folder = scratch();
  const writers = Array.from({ length: 16 }, (_, id) => {
    const child = spawn(process.execPath, ["--input-type=module", "-e", WRITER, folder, `w${id}`]);
    let said = "";
    child.stdout.on("data", (chunk) => {
      said += chunk;
      if (id % 3 === 0 && said.length > 20 * id) child.kill("SIGKILL");
    });
    return new Promise((resolve) => child.on("close", (status) => resolve({ id, status, said })));
  });
  const ended = await Promise.all(writers);
  expect(ended.filter(({ id, status }) => id % 3 !== 0 && status !== 0)).toEqual([]);
  expect(ended.some(({ status }) => status === null)).toBe(true);
  const records = readFileSync(`${folder}/journey/events.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records.filter((record, at) => at > 0 && record.seq <= records[at - 1].seq)).toEqual([]);
  const stored = new Map(records.map(({ sid, path, seq }) => [`${sid} ${path}`, seq]));
  expect(stored.size).toBe(records.length);
  const acknowledged = ended.flatMap(({ said }) => said.match(/.+(?=\n)/g) ?? []);
  expect(acknowledged.length).toBeGreaterThan(2000);
  expect(
    acknowledged.filter(
      (line) => `${stored.get(line.replace(/ \d+$/, ""))}` !== line.split(" ")[2],
    ),
  ).toEqual([]);
});

it("keeps seq rising when the journal or the counter is deleted", async () => {
  const folder = scratch();
  const append = () => appendRecord(folder, { ts: 1, sid: "s", tool: "Bash", path: "", tags: [] });
  await append();
  rmSync(`${folder}/journey/events.jsonl`);
  expect(await append()).toBe(2);
  rmSync(`${folder}/journey/seq`);
  expect(await append()).toBe(3);
});
