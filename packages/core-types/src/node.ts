export { type WriteOptions, writeAtomic } from "./files/atomic-write.js";
export { appendJsonLine, readJsonLinesFromEnd } from "./files/json-lines.js";
export { withLock } from "./files/lock.js";
export { decodeText, findUp, readText } from "./files/text.js";
