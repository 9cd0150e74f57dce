import { argumentsOf, type ShellCommand } from "@nomos/phronesis-facts";

const list = (words: string) => words.split(/\s+/);

/** Programs that change nothing, whatever their arguments. */
const ALWAYS = list(`: [ [[ basename cat cd cmp column comm cut df diff dirname du echo egrep exit
  expand false fgrep fold free grep head hexdump id jq join ls lsof md5sum nl od paste popd printenv
  ps pushd pwd readlink realpath rev seq sha1sum sha256sum shasum sleep stat strings tac tail test
  tr true type uname uptime wc whereis which whoami`);

/** Programs that only read, unless an argument matches. */
const UNLESS: Readonly<Record<string, RegExp>> = {
  awk: /system|[>|@]|^-(?![Fv])/,
  date: /^-\w*s|^--s|^\d/,
  file: /^-\w*C|^--comp/,
  find: /^-(?:delete|fprint|fls|ok)/,
  printf: /^-v/,
  read: /[A-Z]|proxy|npm_/,
  set: /^(?![-+][eux]*o?$|pipefail$)/,
  rg: /^--(?:pre|hostname-bin)/,
  sort: /^-\w*o|^--(?:o|co)/,
  tree: /^-\w*[oR]/,
};

const SED_ADDRESS = String.raw`(?:\d+|\$|/[^/\\[]*/)`;
const SED_STEP = String.raw`(?:${SED_ADDRESS}(?:,\+?${SED_ADDRESS})?)?\s*(?:[pdq=]|s/[^/\\[]*/[^/\\]*/[gip]*)`;
const SED_SCRIPT = new RegExp(String.raw`^${SED_STEP}(?:\s*;\s*${SED_STEP})*;?$`);

const GIT_READS = list(`blame cat-file check-ignore cherry count-objects describe diff diff-files
  diff-index diff-tree for-each-ref fsck grep log ls-files ls-tree merge-base name-rev rev-list
  rev-parse shortlog show show-ref status version whatchanged`);
const GIT_WRITES_OR_RUNS = /^(?:--(?:ou|op|lo(?!ng)|ext-|exec)|-\w*O)/;
const GIT_LISTING =
  /^(?:-[alrv]+|--(?:all|list|remotes|verbose|show-current|merged|no-merged|contains|sort|format))$/;

/** Subcommands that only report, with the operands that they may have first. */
const REPORTS: Readonly<Record<string, RegExp>> = {
  agentward: /^(?:status|history|gate)\b/,
  docker: /^(?:ps|images|logs|inspect|version|info)\b/,
  gh: /^(?:issue|pr|run|repo|release) (?:view|list|status|diff|checks)\b/,
  git: /^(?:(?:stash|worktree|notes) (?:list|show)\b|reflog(?: show\b| HEAD|$)|remote(?: get-url\b|$)|submodule status\b|config (?:get|list)\b)/,
  kubectl: /^(?:get|describe|logs|top)\b/,
  npm: /^(?:ls|list|why|explain)\b/,
  phronesis:
    /^(?:appeal|confidence|doctor|explain|journey|stats|toolchains|trend|validate|verify)\b/,
};

/** The project's own tests, with nothing that would choose other code to run. */
const TEST_RUN =
  /^(?:(?:npm|pnpm|yarn)(?: run)? test|node --test|cargo (?:test|check)(?: --workspace)?|go (?:test|vet) \.\/\.\.\.|(?:python3? -m )?pytest|swift test)(?: -[qv]| --quiet)*$/;

export function runsTests({ text }: ShellCommand): boolean {
  return TEST_RUN.test(text);
}

/** Whether a simple command is known to change nothing. Its redirections are not looked at. */
export function onlyReads(command: ShellCommand): boolean {
  const { program, args, wrappers } = command;
  if (ALWAYS.includes(program)) return true;
  // An argument that cannot be seen could be the one that writes.
  const unseen = args.some(
    ({ value, unknownAt, glob }) =>
      (unknownAt !== undefined && (value[0] === "-" || unknownAt === 0 || program !== "git")) ||
      (glob && program === "sed" && value === args[0]?.value),
  );
  if (unseen || wrappers.includes("xargs")) return false;
  const values = args.map((word) => word.value);
  if (Object.hasOwn(UNLESS, program)) return !values.some((value) => UNLESS[program]?.test(value));
  const { flags, operands } = argumentsOf(command);
  if (program === "uniq" || program === "xxd") return operands.length < 2;
  if (program === "sed") {
    const scripts = flags.get("-e") ?? [operands[0]?.value ?? ""];
    const plain = values.every((value) => value[0] !== "-" || /^-[nEre]+$/.test(value));
    return plain && scripts.every((script) => SED_SCRIPT.test(script));
  }
  if (program === "git") return gitOnlyReads(command);
  if (/^(?:node|npm|python3?|cargo|go|agentward|phronesis)$/.test(program)) {
    if (/^--(?:version|help)$/.test(values.join(" "))) return true;
  }
  return Object.hasOwn(REPORTS, program) && REPORTS[program]?.test(values.join(" ")) === true;
}

function gitOnlyReads(command: ShellCommand): boolean {
  const { subcommand = "version", globals, flags, operands } = argumentsOf(command);
  if (globals.some(([flag]) => !/^(?:-C|-P|--no-pager|--version)$/.test(flag))) return false;
  if (command.args.some(({ value }) => GIT_WRITES_OR_RUNS.test(value))) return false;
  if (GIT_READS.includes(subcommand)) return true;
  const own = [...flags.keys()].filter((flag) => !globals.some(([global]) => global === flag));
  if (subcommand === "branch" || subcommand === "tag") {
    const lists = operands.length === 0 || own.includes("--list") || own.includes("-l");
    return lists && own.every((flag) => GIT_LISTING.test(flag));
  }
  if (subcommand === "config" && own.length > 0) {
    return own.every((flag) => /^(?:-l|--list|--get(?:-all|-regexp)?)$/.test(flag));
  }
  return REPORTS.git?.test([subcommand, ...operands.map((word) => word.value)].join(" ")) === true;
}
