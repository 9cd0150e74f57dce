import { scratch } from "@nomos/test-kit";
import { expect, it } from "vitest";
import { Journey } from "./index.js";

it("records and answers without the guard", async () => {
  const taggers = [
    { tag: "auth", when: [{ file_path_matches: "auth" }] },
    { tag: "build", when: [{ runs_toolchain: "?id" }] },
  ];
  const root = scratch({ ".phronesis/journey.json": { taggers } });
  const journey = new Journey(root, { session: "one" });
  await journey.record({ tool: "Bash", command: "cargo build" });
  await journey.record({ tool: "Bash", command: "echo 1 > auth/a.ts" });
  await journey.record({
    tool: "Write",
    changes: [{ kind: "write", path: "auth/b.ts", content: "" }],
  });
  expect([
    journey.count("auth", "s"),
    journey.since("build"),
    journey.distinct("path", "r"),
  ]).toEqual([2, 2, 2]);
  expect([
    journey.sequence("build", "auth", "1h"),
    journey.sequence("auth", "build", "1h"),
  ]).toEqual([true, false]);
  expect(new Journey(root, { session: "two" }).count("auth", "s")).toBe(0);
  expect(() => journey.count("auht", "s")).toThrow(/does not define the selector/);
});
