// A scratch project, and an agent whose calls go through the hook command that `init` wired.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { styleText } from "node:util";

const COLOURS = /** @type {const} */ ({
  pass: "green",
  warn: "yellow",
  ask: "yellow",
  block: "red",
});

/** @typedef {keyof typeof COLOURS} Verdict */

export class Session {
  /** @param {string} cli */
  constructor(cli) {
    const base = realpathSync(mkdtempSync(join(tmpdir(), "nomos-tour-")));
    process.on("exit", () => rmSync(base, { recursive: true, force: true }));
    this.cli = cli;
    /** @type {string} */
    this.root = join(base, "project");
    mkdirSync(this.root);
    writeFileSync(
      join(base, ".gitconfig"),
      "[user]\nname = agent\nemail = agent@example.invalid\n",
    );
    /** @type {Record<string, string | undefined>} */
    this.env = { PATH: process.env.PATH, HOME: base, CLAUDE_PROJECT_DIR: this.root };
    this.run("git init -q");
  }

  /** @param {string} line @param {string} [input] */
  run(line, input = "") {
    return spawnSync("sh", ["-c", line], {
      cwd: this.root,
      env: this.env,
      input,
      encoding: "utf8",
    });
  }

  /** @param {string[]} args */
  phronesis(...args) {
    console.log(`\n$ phronesis ${args.join(" ")}`);
    const options = { cwd: this.root, env: this.env, encoding: /** @type {const} */ ("utf8") };
    const { status, stdout, stderr } = spawnSync(process.execPath, [this.cli, ...args], options);
    if (status !== 0) throw new Error(stdout + stderr);
    return stdout;
  }

  /** @param {string} name @param {string} text */
  save(name, text) {
    mkdirSync(dirname(join(this.root, name)), { recursive: true });
    writeFileSync(join(this.root, name), text);
  }

  /** @param {object} rule */
  addRule(rule) {
    const file = JSON.parse(readFileSync(join(this.root, ".phronesis/rules.json"), "utf8"));
    this.save(".phronesis/rules.json", JSON.stringify({ ...file, rules: [...file.rules, rule] }));
  }

  /** @param {string} command @param {Verdict} expected */
  shell(command, expected) {
    return this.#call(
      `Bash   ${command}`,
      { tool_name: "Bash", tool_input: { command } },
      expected,
      () => {
        const { status, stdout, stderr } = this.run(command);
        if (status === 0) return { tool_response: { stdout, stderr } };
        return {
          hook_event_name: "PostToolUseFailure",
          error: `Exit code ${status}\n${stdout}${stderr}`,
        };
      },
    );
  }

  /** @param {string} name @param {string} content @param {Verdict} expected */
  write(name, content, expected) {
    const call = { tool_name: "Write", tool_input: { file_path: join(this.root, name), content } };
    this.#call(`Write  ${name}: ${content.trim()}`, call, expected, () => {
      this.save(name, content);
      return {};
    });
  }

  /** Ends the agent's turn. @param {string} message @param {Verdict} expected */
  say(message, expected) {
    const answer = this.#hook({ hook_event_name: "Stop", last_assistant_message: message });
    this.#show(`Says   ${message}`, answer, expected);
  }

  /** @param {string} label @param {object} call @param {Verdict} expected @param {() => object} act */
  #call(label, call, expected, act) {
    const before = this.#hook({ hook_event_name: "PreToolUse", ...call });
    // Only what the tour means to run ever runs, whatever the hook answers.
    const runs = [before.verdict, expected].every((each) => each === "pass" || each === "warn");
    const after = runs ? this.#hook({ hook_event_name: "PostToolUse", ...call, ...act() }) : before;
    const answer = after.text ? after : before;
    this.#show(label, answer, expected);
    return answer.text;
  }

  /** @param {object} payload @returns {{ verdict: Verdict, text: string }} */
  #hook(payload) {
    const settings = readFileSync(join(this.root, ".claude/settings.local.json"), "utf8");
    const { command } = JSON.parse(settings).hooks.PreToolUse[0].hooks[0];
    const input = JSON.stringify({ session_id: "tour", cwd: this.root, ...payload });
    const { status, stdout, stderr } = this.run(command, input);
    if (status === 2) return { verdict: "block", text: stderr };
    const said = JSON.parse(stdout || "{}").hookSpecificOutput ?? {};
    if (said.permissionDecision) return { verdict: "ask", text: said.permissionDecisionReason };
    return {
      verdict: said.additionalContext ? "warn" : "pass",
      text: said.additionalContext ?? "",
    };
  }

  /** @param {string} label @param {{ verdict: Verdict, text: string }} answer @param {Verdict} expected */
  #show(label, { verdict, text }, expected) {
    const word = verdict.toUpperCase().padEnd(5);
    console.log(`${process.stdout.isTTY ? styleText(COLOURS[verdict], word) : word}  ${label}`);
    if (text) console.log(text.trim().replace(/^/gm, "         "));
    if (verdict === expected) return;
    console.error(`The tour expected ${expected} here.`);
    process.exitCode = 1;
  }
}
