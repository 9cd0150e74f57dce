import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Rulebook } from "../rulebook.js";
import type { Access } from "./access.js";
import { createApi } from "./api.js";

export { accessFor } from "./access.js";

/** Serves a rulebook until the process is told to stop. */
export async function serveHttp(
  rulebook: Rulebook,
  access: Access,
  host: string,
  port: number,
): Promise<void> {
  await rulebook.graph();
  const server = createServer(getRequestListener(createApi(rulebook, access).fetch));
  await once(server.listen(port, host), "listening");
  const bound = server.address() as AddressInfo;
  const address = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  process.stderr.write(`rulegraph: listening on http://${address}:${bound.port}\n`);
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  server.close().closeAllConnections();
}
