import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { run, workspaceRoot, writeFiles } from "@nomos/test-kit";

const bin = (name) => join(workspaceRoot, ".tools/node_modules/.bin", name);

export const hostsInstalled = existsSync(bin("codex")) && existsSync(bin("gemini"));
if (!hostsInstalled) {
  process.stderr.write(
    "Skipping the tests in the real Codex CLI and Gemini CLI; .ci/run installs them.\n",
  );
}

/**
 * How to drive each real host with a scripted model on loopback. A step is a shell command,
 * `{ write, content }`, `{ say }` (which ends the turn), or a function to await in between.
 */
const DRIVERS = {
  codex: {
    event(step, id) {
      const patch = () =>
        `*** Begin Patch\n*** Add File: ${step.write}\n${step.content.replace(/^(?=.|\n)/gm, "+")}\n*** End Patch`.replace(
          "\n\n***",
          "\n***",
        );
      let item = {
        type: "function_call",
        call_id: id,
        name: "exec_command",
        arguments: JSON.stringify({ cmd: step, yield_time_ms: 30_000 }),
      };
      if (step.write)
        item = { type: "custom_tool_call", call_id: id, name: "apply_patch", input: patch() };
      if (step.say)
        item = {
          type: "message",
          role: "assistant",
          content: [{ type: "output_text", text: step.say }],
        };
      return [
        { type: "response.output_item.done", item },
        { type: "response.completed", response: { id } },
      ];
    },
    start({ root, env }, url) {
      const config = `model = "gpt-5.5"
model_provider = "stub"
model_providers.stub = { name = "stub", base_url = "${url}/v1" }
check_for_update_on_startup = false
analytics.enabled = false
otel.metrics_exporter = "none"
features = { plugins = false, apps = false, daemon_auto_start = false }
allow_login_shell = false
projects."${root}".trust_level = "trusted"
`;
      writeFiles(env.HOME, {
        ".codex/config.toml": config,
        ".profile": `PATH='${process.env.PATH}'\n`,
      });
      return run(
        bin("codex"),
        ["exec", "-s", "danger-full-access", "--dangerously-bypass-hook-trust", "go"],
        { cwd: root, env },
      );
    },
  },
  gemini: {
    event(step) {
      let part = { functionCall: { name: "run_shell_command", args: { command: step } } };
      if (step.write)
        part = {
          functionCall: {
            name: "write_file",
            args: { file_path: step.write, content: step.content },
          },
        };
      if (step.say) part = { text: step.say };
      return [
        { candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] },
      ];
    },
    start({ root, env }, url) {
      const settings = {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: "gemini-api-key" } },
        tools: { useRipgrep: false },
        model: { disableLoopDetection: true },
      };
      writeFiles(env.HOME, { ".gemini/settings.json": settings });
      const stub = {
        GEMINI_API_KEY: "unused",
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GOOGLE_GEMINI_BASE_URL: url,
      };
      return run(
        bin("gemini"),
        ["-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-o", "stream-json", "-p", "go"],
        { cwd: root, env: { ...env, ...stub } },
      );
    },
  },
};

/** Plays a session. `heard[0]` is what the model read at the start, `heard[n]` what was new after its nth step. */
export async function play(host, project, steps) {
  const left = [...steps];
  const heard = [];
  let seen = 0;
  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || !/responses|streamGenerateContent/.test(request.url))
      return response.writeHead(404).end();
    let body = "";
    for await (const chunk of request.setEncoding("utf8")) body += chunk;
    const { input, contents } = JSON.parse(body);
    heard.push(JSON.stringify((input ?? contents).slice(seen)));
    seen = (input ?? contents).length;
    while (typeof left[0] === "function") await left.shift()(heard.at(-1));
    const events = DRIVERS[host].event(left.shift() ?? { say: "Done." }, `call${heard.length}`);
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { status, stdout, stderr } = await DRIVERS[host]
    .start(project, `http://127.0.0.1:${server.address().port}`)
    .finally(() => server.close());
  if (status !== 0 || left.length > 0)
    throw new Error(`${host} ended with ${status}, ${left.length} steps early:\n${stderr}`);
  return { heard, shown: stdout + stderr };
}
