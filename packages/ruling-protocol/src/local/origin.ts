import { foldCase } from "../authors.js";
import type { Issue } from "../issue.js";

// The user part admits nothing that git, curl or ssh could take for the end of the host. Git
// decodes %XX in an ssh or git URL before it looks for the host, so there `%` is out too.
const HOST = String.raw`([\w.-]+|\[[0-9a-f:]+\])`;
const FORMS = [
  new RegExp(String.raw`^https?://(?:[\w.~%!$&'()*+,;=:-]*@)?${HOST}(?::\d+)?/(.+)$`),
  new RegExp(String.raw`^(?:ssh|git)://(?:[\w.+-]+@)?${HOST}(?::\d+)?/(.+)$`),
  new RegExp(String.raw`^[\w.+-]+@${HOST}:(.+)$`),
];

/** Whether a git URL names the issue's repository on exactly this host. */
export function namesRepository(url: string, host: string, { owner, repo }: Issue): boolean {
  const wanted = foldCase(`${owner}/${repo}`);
  return FORMS.some((form) => {
    const [, foundHost, path = ""] = form.exec(foldCase(url)) ?? [];
    return foundHost === host && [wanted, `${wanted}.git`].includes(path.replace(/\/$/, ""));
  });
}

/** Git's output on one line, without URLs, tokens or control characters. */
export function redact(output: string, secrets: readonly (string | undefined)[] = []): string {
  let text = output.replace(/\S+/g, (word) => (/:\/\/|@|\w:[\w.-]+\//.test(word) ? "<url>" : word));
  for (const secret of secrets) if (secret) text = text.replaceAll(secret, "<token>");
  return text
    .replace(/[^!-~]+/g, " ")
    .trim()
    .slice(0, 600);
}
