export { createServer, type ServerOptions, serveStdio } from "./server.js";
