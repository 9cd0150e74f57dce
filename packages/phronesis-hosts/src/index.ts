export { type Advice, type HookReply, replyTo } from "./answer.js";
export type { Host, HostName, Moment } from "./host.js";
export { hosts } from "./hosts/table.js";
export { parsePatch } from "./patch.js";
export { eventNamed, type HookEvent, type PayloadContext, readPayload } from "./payload.js";
