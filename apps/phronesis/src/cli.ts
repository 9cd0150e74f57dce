import { createProgram, runProgram, withExamples } from "@nomos/cli-kit";
import { addConfidence } from "./commands/confidence.js";
import { addDoctor } from "./commands/doctor.js";
import { addExplain } from "./commands/explain.js";
import { addHooks } from "./commands/hooks.js";
import { addInit } from "./commands/init.js";
import { addInstall } from "./commands/install.js";
import { addJourney } from "./commands/journey.js";
import { addOverrides } from "./commands/overrides.js";
import { addRules } from "./commands/rules.js";
import { addStats } from "./commands/stats.js";

const COMMANDS = {
  "Set-up:": [addInit, addDoctor, addInstall],
  "Rules:": [addRules, addExplain, addOverrides],
  "Reports:": [addStats, addJourney, addConfidence],
  "For hosts and scripts:": [addHooks],
};

const program = createProgram(
  "phronesis",
  "Check each tool call of Claude Code, Codex CLI and Gemini CLI against the rules on disk.",
);
for (const [heading, commands] of Object.entries(COMMANDS)) {
  program.commandsGroup(heading);
  for (const add of commands) add(program);
}
withExamples(program, "phronesis init", "phronesis explain 'git push --force'", "phronesis doctor");
void runProgram(program);
