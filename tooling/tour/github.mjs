// A stand-in for GitHub on loopback, on which the tour's human answers appeals.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tsImport } from "tsx/esm/api";

/** @param {import("./session.mjs").Session} agent */
export async function startGitHub(agent) {
  /** @type {typeof import("../github-fake/src/index.js")} */
  const { ACCOUNTS, REPOSITORY, TRUSTED_AUTHORS_TOML, spawnGitHubFake } = await tsImport(
    "../github-fake/src/index.ts",
    import.meta.url,
  );
  const { url, close } = await spawnGitHubFake();
  const settings = join(agent.env.HOME ?? "", ".config/vergil");
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "trusted-authors.toml"), TRUSTED_AUTHORS_TOML);
  Object.assign(agent.env, { VRG_GITHUB_API_URL: url, GH_TOKEN: ACCOUNTS.agent.token });
  agent.save(".phronesis/stack.json", JSON.stringify({ issue: `${REPOSITORY}#1` }));

  /** @param {string} body */
  async function reply(body) {
    console.log(`\nThe human replies on the issue (a local stand-in for GitHub): ${body}`);
    await fetch(`${url}/repos/${REPOSITORY}/issues/1/comments`, {
      method: "POST",
      headers: { authorization: `token ${ACCOUNTS.human.token}` },
      body: JSON.stringify({ body }),
    });
  }
  return { reply, close };
}
