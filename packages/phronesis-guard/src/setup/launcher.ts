import type { Host } from "@nomos/phronesis-hosts";
import type { ServerCommand } from "@nomos/phronesis-hosts/settings";

const LAUNCHER = ".phronesis/hook.cjs";
/** Goes up to the launcher; from a linked worktree that has none, to the main checkout. */
const FIND_LAUNCHER = `until [ -f ${LAUNCHER} ] || [ -f .git ] || [ . -ef .. ]; do cd ..; done; [ -f ${LAUNCHER} ] || cd "$(git rev-parse --git-common-dir 2>/dev/null)/.."`;

/**
 * The command that a host's settings hold. They get committed, so it names no path of one machine.
 * Without Node or the launcher it says so, once, and stops nothing.
 */
export function hookCommand({ name, settings }: Host, install: string): string {
  const advice = `phronesis is off, so this project has no rules. With Node 20 or later, install it and then run "phronesis init". To install it: ${install}`;
  const answer = JSON.stringify({ systemMessage: advice }).replace(/["\\$`]/g, "\\$&");
  const script = [
    ...(settings.startFolder ? [`cd ${settings.startFolder}`] : []),
    FIND_LAUNCHER,
    `[ -f ${LAUNCHER} ] && command -v node >/dev/null && exec node ${launch(name)}`,
    `{ mkdir "/tmp/phronesis-off-${name}-$PPID" 2>/dev/null || grep -q SessionStart; } && printf %s "${answer}"`,
    "exit 0",
  ].join("; ");
  return settings.usesLoginShell ? `exec sh -c '${script.replaceAll("'", "'\\''")}'` : script;
}

/** The part of a project's hook command by which it is known. */
export function launch(host: string): string {
  return `${LAUNCHER} ${host}-hook`;
}

export const serverCommand: ServerCommand = {
  command: "sh",
  args: ["-c", `${FIND_LAUNCHER}; exec node ${LAUNCHER} serve`],
};

/** The install command that a launcher was written with. */
export function installCommandIn(launcher: string | undefined): string | undefined {
  const quoted = /^const INSTALL = (".*");\r?$/m.exec(launcher ?? "")?.[1];
  return quoted && JSON.parse(quoted);
}

/** The text of `hook.cjs`. It runs before every tool call, so it loads only what Node already has. */
export function launcherText(install: string): string {
  return String.raw`// Written by "phronesis init"; commit it. Hosts run it, and it starts this machine's phronesis.
const builtIn = process.getBuiltinModule ?? require;
const { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } = builtIn("node:fs");
const { delimiter, dirname, join, resolve } = builtIn("node:path");

const INSTALL = ${JSON.stringify(install)};
const root = dirname(__dirname);
const text = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim() : "");

function inProject(folder) {
  const places = ["@nomos/phronesis-cli", "nomos/apps/phronesis"];
  return places.map((name) => folder + "/node_modules/" + name + "/dist/phronesis.cjs").find(existsSync);
}

function onPath() {
  for (const folder of (process.env.PATH ?? "").split(delimiter)) {
    if (!existsSync(folder + "/phronesis")) continue;
    let cli = realpathSync.native(folder + "/phronesis");
    // pnpm puts a script there, not a link.
    if (!cli.endsWith(".cjs")) cli = join(folder, /basedir(\/[^"]*phronesis\.cjs)"/.exec(text(cli))?.[1] ?? "-");
    if (!existsSync(cli)) continue;
    try {
      // Switching to another version of Node takes global packages off the PATH.
      if (text(__dirname + "/cli-path") !== cli) writeFileSync(__dirname + "/cli-path", cli + "\n");
    } catch {}
    return cli;
  }
}

function lastSeen(folder) {
  return [text(folder + "/cli-path")].find(existsSync);
}

function inMainCheckout() {
  const gitDir = existsSync(root + "/.git/HEAD") ? undefined : /^gitdir: (.*)/.exec(text(root + "/.git"))?.[1];
  const main = gitDir && resolve(root, gitDir, text(resolve(root, gitDir, "commondir")), "..");
  return main && (inProject(main) ?? lastSeen(main + "/.phronesis"));
}

function sayItIsOff() {
  const message = "phronesis is not installed, so this project's rules are not enforced. Install it with: " + INSTALL;
  if (!/-hook$/.test(process.argv[2] ?? "")) {
    console.error(message);
    process.exit(2);
  }
  let payload = {};
  try {
    payload = JSON.parse(readFileSync(0, "utf8"));
    const told = __dirname + "/cache/told/off-" + (process.argv[2] + payload.session_id).replace(/\W/g, "").slice(0, 99);
    if (existsSync(told) && !process.env.PHRONESIS_PROBE) return;
    mkdirSync(dirname(told), { recursive: true });
    writeFileSync(told, "");
  } catch {}
  const event = payload?.hook_event_name;
  const context = { hookEventName: event, additionalContext: message };
  const heard = /^(SessionStart|UserPromptSubmit|BeforeAgent|P\w+ToolUse|AfterTool)$/.test(event);
  console.log(JSON.stringify({ systemMessage: message, ...(heard && { hookSpecificOutput: context }) }));
}

const cli = inProject(root) ?? onPath() ?? lastSeen(__dirname) ?? inMainCheckout();
if (cli) require(cli);
else sayItIsOff();
`;
}
