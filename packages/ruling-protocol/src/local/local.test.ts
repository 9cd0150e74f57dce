import { join } from "node:path";
import { inspect } from "node:util";
import { git, scratch, scratchRepository } from "@nomos/test-kit";
import { expect, test } from "vitest";
import { apiRoot, gitHost } from "../github/api-root.js";
import { parseTrustedAuthors, roleOf } from "../index.js";
import { gitDraftRemote, githubSettings, identityMode, loadTrustedAuthors } from "../node.js";
import { issue } from "../round.fixture.js";
import { namesRepository, redact } from "./origin.js";

function home(files: Record<string, string> = {}) {
  const placed = Object.entries(files).map(([name, text]) => [`.config/vergil/${name}`, text]);
  return { HOME: scratch(Object.fromEntries(placed)) };
}
const toml = (human: string) => `human = ["${human}"]\nagents = ["${human}-vergil-user"]\n`;

test.each([
  [{}, {}, "human"],
  [{ "identity-mode": "user" }, { VRG_IDENTITY_MODE: " Audit " }, "audit"],
  [{ "identity-mode": "\uFEFFHUMAN\r\n", "app.pem": "" }, { VRG_IDENTITY_MODE: "x" }, "human"],
  [{ "identity-mode": "x", "app.pem": "" }, {}, "user"],
  [{}, { VRG_APP_ID: "7" }, "user"],
  [{}, { VRG_APP_ID: " " }, "human"],
])("the mode with %j and %j is %s", (files, env, mode) => {
  expect(identityMode({ ...home(files), ...env })).toBe(mode);
});

test("trusted authors come from the first place that exists", () => {
  const VRG_TRUSTED_AUTHORS = '{"human":["c"],"agents":["c-vergil-user"]}';
  const env = { GITHUB_ACTIONS: "true", VRG_TRUSTED_AUTHORS };
  const human = (files: Record<string, string>, more = {}, file?: string) =>
    loadTrustedAuthors(file, { ...home(files), ...env, ...more }).human;
  const shared = { "identities.toml": `[trusted_authors]\n${toml("b")}` };
  const saved = `\uFEFF${toml("a").replaceAll("\n", "\r\n")}other = 1`;
  expect(human({ ...shared, "trusted-authors.toml": saved })).toBe("a");
  expect(human(shared)).toBe("b");
  expect(human({})).toBe("c");
  expect(human(shared, {}, join(scratch({ "own.toml": toml("d") }), "own.toml"))).toBe("d");
  expect(() => human({ "identities.toml": "" })).toThrow("expected a table");
  expect(() => human({}, { GITHUB_ACTIONS: "" })).toThrow("no trusted authors");
  expect(() => human({ "trusted-authors.toml": "\nkey = SECRET" })).toThrow(
    /:2:7: not valid TOML$/,
  );
});

test.each([
  [{ human: [] }, "non-empty list"],
  [{ human: "SECRET" }, "non-empty list"],
  [{ human: ["a", "SECRET"] }, "exactly one"],
  [{ human: [" SECRET"] }, "padded"],
  [{ human: [7] }, "not a string"],
  [{ agents: ["app/SECRET"] }, "bare login"],
  [{ agents: ["SECRET[bot]"] }, "bare login"],
  [{ agents: ["a-vergil-user", "A"] }, "both lists"],
  [{ agents: ["SECRET"] }, "agent login a-vergil-user"],
  [{ agent_login: "SECRET" }, "also be listed"],
  [{ agent_type: "SECRET" }, "'agent_type'"],
  [{ human_id: "SECRET" }, "'human_id'"],
])("settings with %j are refused", (change, cause) => {
  const parse = () => parseTrustedAuthors({ human: ["a"], agents: ["a-vergil-user"], ...change });
  expect(parse).toThrow(cause);
  expect(parse).not.toThrow("SECRET");
});

test("a machine account, a pinned ID and ASCII-only case folding", () => {
  const settings = { agents: ["m"], agent_login: "m", agent_type: "User", human_id: 5 };
  const authors = parseTrustedAuthors({ human: ["kim"], ...settings });
  const role = (login: string, type: string, id?: number) => roleOf({ login, type, id }, authors);
  expect([role("KIM", "User", 5), role("M", "User")]).toEqual(["human", "agent"]);
  const strangers = [role("kim", "User", 6), role("\u212Aim", "User", 5), role("m[bot]", "Bot")];
  expect(strangers).toEqual([undefined, undefined, undefined]);
});

test("the token and the API root", async () => {
  expect(await githubSettings({ GH_TOKEN: "a", GITHUB_TOKEN: "b" }).getToken("o")).toBe("a");
  expect(await githubSettings({ GH_TOKEN: "", GITHUB_TOKEN: "b" }).getToken("o")).toBe("b");
  expect(() => githubSettings({})).toThrow("no GitHub token");
  for (const root of [
    "http://example.invalid",
    "http://127.0.0.1.invalid",
    "https://u:p@h.invalid",
  ]) {
    expect(() => apiRoot(root)).toThrow("VRG_GITHUB_API_URL");
  }
  expect([undefined, "https://api.a.ghe.com", "https://h.invalid/api/v3"].map(gitHost)).toEqual([
    "github.com",
    "a.ghe.com",
    "h.invalid",
  ]);
});

test.each([
  ["https://x-access-token:t@GitHub.com:443/Alice/Project.git/", true],
  ["ssh://git@github.com:22/alice/project", true],
  ["git@github.com:alice/project.git", true],
  ["git://github.com/alice/project", true],
  ["https://github.com.example.invalid/alice/project", false],
  ["https://github.com@example.invalid/alice/project", false],
  ["https://example.invalid#@github.com/alice/project", false],
  ["https://example.invalid\\@github.com/alice/project", false],
  ["ssh://example.invalid%2f@github.com/alice/project", false],
  ["https://github.com/alice/project-fork", false],
  ["https://github.com/alice/project/../other", false],
  ["/srv/github.com/alice/project", false],
])("%s names the repository: %s", (url, named) => {
  expect(namesRepository(url, "github.com", issue)).toBe(named);
});

test("every push URL counts, after git's rewriting, and none is shown", async () => {
  const cwd = scratchRepository();
  const remote = gitDraftRemote({ cwd, env: { PATH: process.env.PATH, HOME: cwd } });
  await expect(remote.verify(issue)).rejects.toThrow("needs a clone");
  git(cwd, "remote", "add", "origin", "https://github.com/alice/project");
  await remote.verify(issue);
  git(cwd, "config", "url.https://SECRET@example.invalid/.pushInsteadOf", "https://github.com/");
  const shown = inspect(await remote.verify(issue).catch((error) => error));
  expect(shown).toContain("not every push URL");
  expect(shown).not.toMatch(/SECRET|example/);
  git(cwd, "config", "--add", "remote.origin.pushurl", "git@github.com:alice/project");
  await remote.verify(issue);
  git(cwd, "config", "--add", "remote.origin.pushurl", "git@github.com:alice/other");
  await expect(remote.verify(issue)).rejects.toThrow("not every push URL");
});

test("git's output loses URLs and tokens", () => {
  const output = "fatal: 'https://u:p@h/o/r' failed\nTo h.invalid:o/r.git\nremote: tok3n\u001b";
  expect(redact(output, ["tok3n"])).toBe("fatal: <url> failed To <url> remote: <token>");
});
