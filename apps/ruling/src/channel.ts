import { messageOf } from "@nomos/core-types";
import { type Channel, type Issue, RulingError } from "@nomos/ruling-protocol";
import { GitHubTransport } from "@nomos/ruling-protocol/github";
import { githubSettings, loadTrustedAuthors } from "@nomos/ruling-protocol/node";
import { tell } from "./program.js";

export interface ChannelFlags {
  readonly issue: Issue;
  readonly config?: string;
}

/** Loads the settings, and refuses before any network call if one is missing. */
export function openChannel(name: string, flags: ChannelFlags, { askGh = false } = {}): Channel {
  const authors = loadTrustedAuthors(flags.config);
  const transport = new GitHubTransport(githubSettings(process.env, { askGh }));
  return { issue: flags.issue, authors, transport, warn: (text) => tell(name, `warning: ${text}`) };
}

/** Deletes a draft after a post. A failure must not read as if the post had failed. */
export async function discardDraft(
  { transport, issue }: Channel,
  request: number,
  posted: string,
  remedy: string,
): Promise<void> {
  try {
    await transport.deleteDraft(issue, request);
  } catch (error) {
    throw new RulingError("draft_left", `${posted} is posted, but ${messageOf(error)}; ${remedy}`);
  }
}
