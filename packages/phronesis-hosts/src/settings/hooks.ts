import { isDeepStrictEqual } from "node:util";
import { Fields } from "../fields.js";
import type { Host } from "../host.js";
import { JsonDocument } from "./json-document.js";

/** What the rules need a host to report besides commands and edits. */
export interface Wiring {
  /** The shell command that runs the hook. */
  readonly command: string;
  readonly reads: boolean;
  /** Further tools, by their names in lower case. */
  readonly tools?: readonly string[];
  /** A regex for the rest of an MCP tool's name after the host's prefix; absent for none. */
  readonly mcp?: string | undefined;
  readonly endOfTurn: boolean;
  /** Only the check before a tool, with no context and no record afterwards. */
  readonly preOnly?: boolean;
}

/** One of the guard's hooks in a settings file. */
export interface WiredHook {
  readonly event: string;
  readonly matcher: string | undefined;
  readonly command: string;
}

const OURS =
  /(?:phr-mcp|phronesis)\b.*\s(?:(?:pre|post)-check|(?:session|interaction|turn)-context|(?:claude|codex|gemini)-hook)\b/;

/** The settings with which each host skips all hooks, or ours by name. */
const SWITCHES = [
  /"disableAllHooks"\s*:\s*true/,
  /"hooks(?:Config)?"\s*:\s*\{[^{}]*"enabled"\s*:\s*false/,
  /"disabled"\s*:\s*\[[^\]]*phronesis/,
  /\b(?:codex_)?hooks\s*=\s*false/,
];

/** Whether a settings file, JSON or TOML, tells its host to skip the guard's hooks. */
export function switchesHooksOff(text: string): boolean {
  return SWITCHES.some((off) => off.test(text));
}

/** The guard's hooks in a settings file, those of its earlier name `phr-mcp` included. */
export function wiredHooks(text: string, file: string): WiredHook[] {
  return ownHandlers(new JsonDocument(text, file)).map(({ event, group, handler }) => ({
    event,
    matcher: group.optionalText("matcher"),
    command: handler.text("command"),
  }));
}

/** A settings file with exactly the guard's hooks that `wiring` asks for. All else is kept. */
export function wireHooks(text: string, file: string, host: Host, wiring: Wiring): string {
  const document = new JsonDocument(text, file);
  const wanted = groupsFor(host, wiring);
  const present = ownHandlers(document).map(({ event, group }) => [event, group.raw]);
  if (isDeepStrictEqual(Object.fromEntries(present), wanted)) {
    if (present.length === Object.keys(wanted).length) return text;
  }
  removeHandlers(document);
  for (const [event, group] of Object.entries(wanted)) {
    document.add(["hooks", event], undefined, group);
  }
  return document.text;
}

/** A settings file without the guard's hooks. */
export function unwireHooks(text: string, file: string): string {
  const document = new JsonDocument(text, file);
  return removeHandlers(document) ? document.text : text;
}

function groupsFor({ events, tools, readTools, settings }: Host, wiring: Wiring) {
  const named = [...Object.keys(readTools), ...settings.otherTools].filter((name) =>
    wiring.tools?.includes(name.toLowerCase()),
  );
  const usual = Object.keys({ ...tools, ...(wiring.reads && readTools) });
  const names = [...new Set([...usual, ...named])];
  const groups: Record<string, object> = {};
  for (const [event, moment] of Object.entries(events)) {
    if ((moment === "stop" && !wiring.endOfTurn) || (wiring.preOnly && moment !== "pre")) continue;
    const onTools = moment === "pre" || moment === "post";
    groups[event] = {
      ...(onTools && { matcher: settings.matcher(names, wiring.mcp) }),
      hooks: [{ type: "command", command: wiring.command, ...settings.handler(moment) }],
    };
  }
  return groups;
}

function ownHandlers(document: JsonDocument) {
  const items = (value: unknown) =>
    Array.isArray(value) ? value.map((item) => new Fields(item)) : [];
  return Object.entries(new Fields(document.get(["hooks"])).raw).flatMap(([event, groups]) =>
    items(groups).flatMap((group, groupAt) =>
      items(group.raw.hooks)
        .map((handler, handlerAt) => ({ event, group, groupAt, handler, handlerAt }))
        .filter(({ handler }) => OURS.test(handler.optionalText("command") ?? "")),
    ),
  );
}

function removeHandlers(document: JsonDocument): boolean {
  const own = ownHandlers(document);
  for (const { event, groupAt, handlerAt } of own.toReversed()) {
    const group = ["hooks", event, groupAt];
    const shared = document.get([...group, "hooks", 1]) !== undefined;
    document.remove(shared ? [...group, "hooks", handlerAt] : group);
  }
  return own.length > 0;
}
