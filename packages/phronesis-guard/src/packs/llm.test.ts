import { expect, it } from "vitest";
import { Agent, withPacks } from "../agent.fixture.js";

it.each([
  ["a.py", "# A PRE-EXISTING ISSUE\n"],
  ["a.ts", "/* this should\n * work now */"],
  ["NOTES.md", "The crash should be **fixed**.\n"],
  ["NOTES.md", "It should be fixed now\n"],
  ["a.rs", "fn a() {} // not caused by our change"],
])("blocks an excuse in %s: %j", async (path, text) => {
  expect((await new Agent(withPacks("llm")).create(path, text)).verdict).toBe("block");
});

it.each([
  ["a.ts", 'const s = "// pre-existing issue";'],
  ["NOTES.md", 'Never write "should work now" or `pre-existing issue`.'],
  ["NOTES.md", "```\nshould work now\n```\n"],
  ["NOTES.md", "> not from our changes\n"],
  ["a.css", "/* width should be fixed at 80 */"],
  ["NOTES.md", "The width should be fixed\nat 80.\n"],
])("lets %s say %j", async (path, text) => {
  expect((await new Agent(withPacks("llm")).create(path, text)).verdict).toBe("pass");
});

it("reads commit and pull request text, and no search", async () => {
  const agent = new Agent(withPacks("llm"));
  const verdict = async (command) => (await agent.bash(command)).verdict;
  expect(await verdict('git commit -m "Login should work now"')).toBe("block");
  expect(
    await verdict("git commit -m \"$(cat <<'EOF'\nFix\n\nA pre-existing issue.\nEOF\n)\""),
  ).toBe("block");
  expect(await verdict("gh pr create --body 'Not from our changes'")).toBe("block");
  expect(await verdict("grep -rn 'pre-existing issue' .")).toBe("pass");
});
