import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { type LedgerOptions, withBase } from "../ledger.js";
import { memoryServer } from "../memory-server.js";

export async function serve(options: LedgerOptions): Promise<void> {
  await withBase(options, "write", async (base) => {
    await memoryServer(base).connect(new StdioServerTransport());
    // Calls that are under way when stdin ends still get their answers.
    await new Promise((idle) => process.once("beforeExit", idle));
  });
}
