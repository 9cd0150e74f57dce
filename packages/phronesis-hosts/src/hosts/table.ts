import type { Host, HostName } from "../host.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";

export const hosts: Readonly<Record<HostName, Host>> = { claude, codex, gemini };
