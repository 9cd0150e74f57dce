import { ACCOUNTS, GitHubFake, TRUSTED_AUTHORS_TOML } from "@nomos/github-fake";
import { writeFiles } from "@nomos/test-kit";
import { onTestFinished } from "vitest";

/** Points a project's appeals at a loopback GitHub. `approve` answers the request that is open. */
export async function takeAppeals(project) {
  const fake = await GitHubFake.start();
  onTestFinished(() => fake.close());
  project.write({ ".phronesis/stack.json": { issue: "alice/project#1" } });
  writeFiles(project.env.HOME, { ".config/vergil/trusted-authors.toml": TRUSTED_AUTHORS_TOML });
  Object.assign(project.env, { VRG_GITHUB_API_URL: fake.url, GH_TOKEN: ACCOUNTS.agent.token });
  const approve = () =>
    fake.issues.add(1, ACCOUNTS.human, /\w+: approve/.exec(fake.issues.comments(1).at(-1).body)[0]);
  return { fake, approve };
}

/** The command that a refusal tells the agent to run. */
export const appealIn = (text) => /run `([^`]* appeal [^`]*)`/.exec(text)[1];
