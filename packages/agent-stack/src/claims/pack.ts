import type { Pack } from "@nomos/phronesis-guard";

const says = "Done. All tests pass.";
const green = { command: "node --test", output: "# pass 3\n# fail 0\n", exit: 0 };
const red = { command: "node --test", output: "# pass 2\n# fail 1\n", exit: 1 };
const claim = (state: string) => [{ claim_is: ["?claim", state] }];

export const claims: Pack = {
  name: "claims",
  help: "Sends the agent back when it says that the tests pass or the build works, and no run shows it.",
  files: { "confidence.json": { version: 1 } },
  rules: [
    {
      id: "claim-contradicted",
      phase: "stop",
      when: claim("contradicted"),
      then: { block: "You said that ?claim, but the last run says otherwise. Fix it, or say so." },
      examples: {
        fires: [{ says, after: [red] }],
        passes: [{ says: "The tests do not pass yet.", after: [red] }],
      },
    },
    {
      id: "claim-unsupported",
      phase: "stop",
      when: claim("unsupported"),
      then: { block: "You said that ?claim, but no run on this code shows it." },
      examples: { fires: [{ says }], passes: [{ says, after: [green] }] },
    },
    {
      id: "claim-unchecked",
      phase: "stop",
      when: claim("unchecked"),
      then: { block: "You said that ?claim, and that could not be checked. Tell the user why:" },
      examples: {
        fires: [{ says, files: { ".phronesis/claims.jsonl": "damaged\n" } }],
        passes: [{ says }],
      },
    },
  ],
};
