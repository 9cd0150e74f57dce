import { expect, it } from "vitest";
import { Project } from "../project.fixture.js";
import { browserPath, log, open } from "./report.fixture.js";

const MARKUP = `</code><img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`;
const rule = (id, message) => ({
  id,
  when: [{ new_content_contains: id }],
  then: { block: message },
});
const audit = (ts, hits) => ({
  ts,
  kind: "mcp",
  event: "audit_codebase",
  scope: {},
  per_rule: { loud: { level: "block", hits } },
});
const check = (ts, more) => ({
  ts,
  kind: "hook",
  event: "pre_check",
  phase: "pre",
  sid: "s1",
  tool: "Bash",
  exit: 0,
  ...more,
});
const said = (outcome?) => [
  { rule_id: "loud", action_type: "constraint_violation", message: MARKUP, outcome },
];

function guarded() {
  const project = new Project({
    ".phronesis/rules.json": [rule("loud", MARKUP), rule("quiet", "Hush.")],
    ".phronesis/journey/events.jsonl": `${JSON.stringify({ v: 2, ts: 5, sid: "s1", seq: 1, tool: "Bash", path: "", tags: ["outcome:test_pass"] })}\n`,
    "CLAUDE.md": "- Never commit `<b>generated</b>` files.\n",
  });
  log(
    project,
    ...[audit(1, 9), audit(1, 4), "torn", check(2, { sid: "s0", exit: 1 })],
    check(3, { exit: 2, command: `echo ${MARKUP}`, consequences: said() }),
    check(4, { waived: "observed", file: `${MARKUP}.ts`, consequences: said("observed") }),
    ...[check(5, { exit: 1 }), check(5, { phase: "post" })],
  );
  return project;
}

it("gives the page's data, for the latest session or a named one", async () => {
  const project = guarded();
  const { rules, timeline } = await project.json("report");
  expect(rules).toMatchObject([
    { rule_id: "loud", blocked: 1, observed: 1, characters: MARKUP.length },
    { rule_id: "quiet", last_fired: 0, summary_characters: "- quiet — Hush.".length },
  ]);
  expect(timeline.steps.map(({ outcome, tags }) => [outcome, ...tags])).toEqual([
    ["blocked"],
    ["would block"],
    ["warned", "outcome:test_pass"],
  ]);
  expect((await project.json("report", "--session", "s0")).timeline.steps).toHaveLength(1);
  expect(await project.run("report", "--session", "nobody")).toMatchObject({
    status: 2,
    stdout: "",
  });
  const empty = await new Project({ ".phronesis/rules.json": [] }).run("report", "--out", "-");
  expect(empty.stdout).toContain("No audit is on record");
});

it.skipIf(!browserPath)(
  "shows users' text as text, in light and dark (needs Chromium)",
  async () => {
    const { page, requests } = await open((await guarded().run("report")).stdout.trim());
    const textOf = (id) => page.locator(id).innerText();
    expect([await page.locator("img, script, b").count(), requests.length]).toEqual([0, 1]);
    expect(await textOf("#session")).toContain(`echo ${MARKUP}`);
    expect(await textOf("#session")).toMatch(/blocked.*would block.*test pass/s);
    expect(await textOf("#debt")).toMatch(/9\s+4\s+−5/);
    expect(await page.locator("#debt g.bad circle").count()).toBe(2);
    expect(await textOf("#fired")).toContain("Would block");
    expect(await textOf("#quiet")).toContain("quiet");
    expect(await textOf("#drift")).toContain("<b>generated</b>");
    const backgrounds = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const [card, ...inks] = await page.evaluate(() => [
        getComputedStyle(document.querySelector("section")).backgroundColor,
        ...new Set(
          [...document.querySelectorAll("section *")].map((it) => getComputedStyle(it).color),
        ),
      ]);
      backgrounds.push(luminance(card));
      for (const ink of inks) {
        const ratio = (luminance(ink) + 0.05) / (luminance(card) + 0.05);
        expect(Math.max(ratio, 1 / ratio), `${ink} on ${card}`).toBeGreaterThan(4.5);
      }
    }
    expect(backgrounds.map(Math.round)).toEqual([1, 0]);
    await page.setViewportSize({ width: 380, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
  },
);

/** As WCAG defines it. */
function luminance(colour) {
  const [r, g, b] = colour.match(/\d+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}
