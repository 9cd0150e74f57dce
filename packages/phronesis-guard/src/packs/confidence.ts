import type { Pack } from "./pack.js";

const gated = [{ produces_commit: true }, { confidence_enabled: true }, { commits_here: true }];
const commit = { command: "git commit -m 'Fix the parser'" };
const green = { command: "node --test", output: "# pass 3\n# fail 0\n", exit: 0 };

export const confidence: Pack = {
  name: "confidence",
  help: "Refuses a commit until the build and the tests were seen to pass on that very code.",
  files: { "confidence.json": { version: 1 } },
  rules: [
    {
      id: "confidence-low-blocks-commit",
      priority: 30,
      when: [...gated, { __script__: "facts_count('signal_pass', ['*', '*']) <= 1" }],
      then: { block: "This code has not been seen to build and pass its tests." },
      examples: { fires: [commit], passes: [{ ...commit, after: [green] }] },
    },
    {
      id: "confidence-medium-warns-commit",
      priority: 29,
      when: [...gated, { __script__: "facts_count('signal_pass', ['*', '*']) == 2" }],
      then: { warn: "The build and tests pass, but no test shows that a known bug is gone." },
      examples: { fires: [{ ...commit, after: [green] }], passes: [{ command: "git status" }] },
    },
  ],
};
