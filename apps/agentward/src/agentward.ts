#!/usr/bin/env node
import { createProgram, runProgram, withExamples } from "@nomos/cli-kit";
import { addClearanceCommands } from "./clearance-commands.js";
import { addIncidentCommands } from "./incident-commands.js";
import { addReportCommands } from "./report-commands.js";

const program = createProgram(
  "agentward",
  "Lock a project down after an incident, until a human clears it.",
);
addIncidentCommands(program);
addClearanceCommands(program);
addReportCommands(program);
withExamples(
  program,
  "agentward open --id inc-1 --path data/orders.csv --agent bot-7",
  "agentward gate --action delete_file",
  "agentward clear --id inc-1 --token alice",
);
await runProgram(program);
