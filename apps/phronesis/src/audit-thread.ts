// The entry of the threads among which `phronesis audit` shares a large tree.
import { assistAudit } from "@nomos/phronesis-audit";
import { guardOptions } from "./options.js";

void assistAudit(guardOptions);
