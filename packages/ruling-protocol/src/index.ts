export { parseTrustedAuthors, type Role, roleOf, type TrustedAuthors } from "./authors.js";
export {
  type Check,
  FatalCheckError,
  RequestOpenError,
  RulingError,
  TransportError,
} from "./errors.js";
export { formatIssue, type Issue, parseId, parseIssue } from "./issue.js";
export { parseItems, type ReplyItem, type RequestItem, type ResponseItem } from "./items.js";
export { type Marker, parseMarker } from "./markers.js";
export { MemoryIssue } from "./memory-issue.js";
export { plainTextFault } from "./plain-text.js";
export { renderReply, renderRequest, renderResponse } from "./render.js";
export type { Channel } from "./round/channel.js";
export { pushDraft } from "./round/draft.js";
export type { Posted } from "./round/race.js";
export { type ReadOptions, type Ruling, readReply } from "./round/read.js";
export { postReply, type ReplyOptions, type ReplyPreview } from "./round/reply.js";
export { postRequest } from "./round/request.js";
export { postResponse } from "./round/response.js";
export type {
  Account,
  Comment,
  Deletion,
  DraftRemote,
  Receipt,
  Thread,
  Transport,
} from "./transport.js";
export { checkRound, type Round, type Status, statusOf } from "./turn-checks.js";
