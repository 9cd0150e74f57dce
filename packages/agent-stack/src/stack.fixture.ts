import { ACCOUNTS, GitHubFake, TRUSTED_AUTHORS_TOML } from "@nomos/github-fake";
import { scratch } from "@nomos/test-kit";
import { onTestFinished } from "vitest";
import { Agent } from "../../phronesis-guard/src/agent.fixture.js";
import { stackPacks } from "./packs.js";
import { stackPlugin } from "./plugin.js";

export { rule } from "../../phronesis-guard/src/agent.fixture.js";

/** An agent in a scratch project that has the plugin, some of its packs, and further rules. */
export function agentWith({ packs = [], rules = [], files = {}, stores, repository } = {}) {
  const chosen = stackPacks.filter(({ name }) => packs.includes(name));
  const settings = chosen.flatMap((pack) => Object.entries(pack.files ?? {}));
  const agent = new Agent(
    {
      ...Object.fromEntries(settings.map(([name, value]) => [`.phronesis/${name}`, value])),
      ".phronesis/rules.json": { rules: [...chosen.flatMap((pack) => pack.rules), ...rules] },
      ".gitignore": ".phronesis/\n",
      ...files,
    },
    { plugins: [stackPlugin(stores)], repository },
  );
  agent.context = { ...agent.project, env: agent.env, now: agent.now };
  return agent;
}

/** A loopback GitHub whose issue 1 takes the agent's appeals. */
export async function withGitHub(agent) {
  const fake = await GitHubFake.start();
  onTestFinished(() => fake.close());
  agent.write({ ".phronesis/stack.json": { issue: "alice/project#1", grant: "10m" } });
  Object.assign(agent.env, {
    HOME: scratch({ ".config/vergil/trusted-authors.toml": TRUSTED_AUTHORS_TOML }),
    VRG_GITHUB_API_URL: fake.url,
    GH_TOKEN: ACCOUNTS.agent.token,
  });
  return {
    fake,
    bodies: () => fake.issues.comments(1).map(({ body }) => body),
    reply: (text, who = "human") => fake.issues.add(1, ACCOUNTS[who], text, agent.now),
  };
}
