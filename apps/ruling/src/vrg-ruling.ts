#!/usr/bin/env node
import { withExamples } from "@nomos/cli-kit";
import { configOption } from "./options.js";
import { createProgram, runProgram } from "./program.js";
import { addReportCommands } from "./report-commands.js";
import { addRoundCommands } from "./round-commands.js";

const program = createProgram(
  "vrg-ruling",
  "Ask a human for a ruling on a GitHub issue, and act only on their unaltered words.",
)
  .addOption(configOption())
  .configureHelp({ showGlobalOptions: true })
  .addHelpText(
    "after",
    "\nExit codes: 0 done, 1 refused or failed, 2 usage, 3 no reply yet, 4 fatal check.",
  );
addRoundCommands(program);
addReportCommands(program);
withExamples(
  program,
  "vrg-ruling doctor --issue acme/shop#12",
  "vrg-ruling request --issue acme/shop#12 --items ask.json",
  "vrg-ruling read --issue acme/shop#12 --request 101 --wait 600",
);
await runProgram(program.name(), () => program.parseAsync());
