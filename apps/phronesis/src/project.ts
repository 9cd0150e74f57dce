import { NomosError } from "@nomos/core-types";
import { findProject, type Project } from "@nomos/phronesis-guard";

/** The project that the command was typed in. */
export function currentProject(): Project {
  const project = findProject(process.cwd(), process.env);
  if (project) return project;
  const message = `no .phronesis/rules.json in ${process.cwd()} or above it; \`phronesis init\` makes one`;
  throw new NomosError("no_project", message);
}
