export {
  switchesHooksOff,
  unwireHooks,
  type WiredHook,
  type Wiring,
  wiredHooks,
  wireHooks,
} from "./settings/hooks.js";
export { type ServerCommand, unwireServer, wireServer } from "./settings/mcp.js";
