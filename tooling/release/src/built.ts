import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { packages } from "../../bootstrap/packages.mjs";
import { type Place, sandbox, temporaryFolder } from "./sandbox.js";

/** A {@link sandbox} in which every library can be imported and every command run, as built. */
export function sandboxWithWorkspace(): Place {
  const parent = temporaryFolder();
  const commands = join(parent, "bin");
  mkdirSync(commands);
  mkdirSync(join(parent, "node_modules/@nomos"), { recursive: true });
  for (const { folder, manifest } of packages) {
    symlinkSync(folder, join(parent, "node_modules", manifest.name));
    for (const [name, path] of Object.entries(manifest.bin ?? {})) {
      symlinkSync(join(folder, path), join(commands, name));
    }
  }
  return sandbox(parent, commands);
}
