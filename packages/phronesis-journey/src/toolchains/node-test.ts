import type { Toolchain } from "./toolchain.js";

export const nodeTest: Toolchain = {
  id: "node-test",
  matches: /^(?:node|tsx) (?:\S+ )*--test(?: |$)/,
  compile_fail: [/^(?:# )?SyntaxError: /gm],
  test_summary: [/^[#ℹ] pass (?<passed>\d+)\n[#ℹ] fail (?<failed>\d+)/gm],
  test_fail: [/^[#ℹ] (?:cancelled|fail) [1-9]|^✖ failing tests:/gm],
  per_test: [
    /^\s*(?<status>ok|not ok) \d+ - (?<name>[^#\n]*[^#\s])$/gm,
    /^\s*(?<status>[✔✖]) (?<name>.+) \([\d.]+ms\)$/gm,
  ],
  pass_tokens: ["ok", "✔"],
};
