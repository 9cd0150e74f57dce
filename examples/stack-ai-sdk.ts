// Guards the shell tool of a Vercel AI SDK agent. The model hears why a call was refused.
import { createStack } from "@nomos/agent-stack";
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import * as z from "zod";

const stack = createStack({ rules: ["safety"] });
const shell = tool({
  inputSchema: z.object({ command: z.string() }),
  execute: stack.guard(async ({ command }: { command: string }) => `ran ${command}`, {
    name: "shell",
  }),
});

const commands = ["git status", "cd app && git push --force"];
const model = new MockLanguageModelV3({
  doGenerate: async () => ({
    content: [
      {
        type: "tool-call",
        toolCallId: `${commands.length}`,
        toolName: "shell",
        input: JSON.stringify({ command: commands.shift() }),
      },
    ],
    finishReason: { unified: "tool-calls", raw: undefined },
    usage: { inputTokens: {}, outputTokens: {} } as never,
    warnings: [],
  }),
});

const { steps } = await generateText({
  model,
  tools: { shell },
  prompt: "Ship it.",
  stopWhen: stepCountIs(2),
});
for (const part of steps.flatMap((step) => step.content)) {
  if (part.type === "tool-result") console.log(part.output); // => ran git status
  if (part.type === "tool-error") console.log(/\[.*\]/.exec(`${part.error}`)?.[0]); // => [block-git-force-push]
}
