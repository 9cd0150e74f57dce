import type { Pack } from "./pack.js";

export const secrets: Pack = {
  name: "secrets",
  help: "Asks before credentials are read, and keeps them out of files that git would commit.",
  standard: "always",
  rules: [
    {
      id: "ask-read-secret",
      priority: 40,
      when: [{ reads_secret: "?path" }],
      then: { ask: "?path holds credentials, and reading it would send them to the model." },
      examples: {
        fires: [{ command: "cat .env" }, { read: "deploy/id_ed25519" }],
        passes: [{ command: "cp .env.example .env" }, { command: "git check-ignore .env" }],
      },
    },
    {
      id: "block-write-secret",
      priority: 40,
      when: [{ contains_secret: "?kind" }, { not: { file_is_ignored: true } }],
      then: {
        block:
          "This puts a credential (?kind) where git would commit it. Read it from the environment.",
      },
      examples: {
        // Put together by the shell, so that this file holds no token itself.
        fires: [{ command: "echo AKIA''QWERTYUIOP234567 > config.txt" }],
        passes: [
          { command: "echo AKIA''QWERTYUIOP234567 > .env", files: { ".gitignore": ".env\n" } },
          { path: "config.ts", content: "export const key = process.env.AWS_KEY;\n" },
        ],
      },
    },
  ],
};
