import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";

/** What publint and are-the-types-wrong find in a tarball. */
export async function lintTarball(path: string): Promise<string[]> {
  const bytes = new Uint8Array(readFileSync(path));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const problems = messages.map((message) => `publint: ${formatMessage(message, pkg)}`);
  if (pkg.bin) return problems;
  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  if (!analysis.types) return [...problems, "are-the-types-wrong: there are no types"];
  // Every Node that `engines` admits can require() an ES module.
  const wrong = analysis.problems.filter(({ kind }) => kind !== "CJSResolvesToESM");
  return [...problems, ...wrong.map((found) => `are-the-types-wrong: ${JSON.stringify(found)}`)];
}

/** What an installed package lacks, or has carried along from the workspace. */
export function lintInstalled(folder: string): string[] {
  const text = readFileSync(join(folder, "package.json"), "utf8");
  const manifest = JSON.parse(text);
  const fields = ["description", "license", "engines", "files", "publishConfig"];
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return [
    ...fields.filter((field) => !manifest[field]).map((field) => `package.json has no ${field}`),
    ...["LICENSE", "README.md"]
      .filter((name) => !files.includes(name))
      .map((f) => `${f} is missing`),
    ...(text.match(/@nomos\/source|workspace:/g) ?? []).map((word) => `package.json has ${word}`),
    ...files
      .filter((name) => /^dist.*(\.test\.|\.fixture\.|code-cache\/)/.test(name))
      .map((f) => `${f} is packed`),
    ...untypedImports(folder, Object.values(manifest.exports ?? {})),
  ];
}

/** Imports in the public declarations that a user's compiler would find no types for. */
function untypedImports(folder: string, entries: readonly { types?: string }[]): string[] {
  const files = new Set(
    entries.flatMap((entry) => entry.types ?? []).map((path) => join(folder, path)),
  );
  const options = { module: ts.ModuleKind.NodeNext };
  const problems: string[] = [];
  for (const file of files) {
    for (const { fileName: name } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      if (name.startsWith("node:")) continue;
      const found = ts.resolveModuleName(
        name,
        file,
        options,
        ts.sys,
        undefined,
        undefined,
        ts.ModuleKind.ESNext,
      ).resolvedModule;
      if (!found?.extension.startsWith(".d."))
        problems.push(`${file} imports ${name}, which has no types`);
      else if (name.startsWith(".")) files.add(found.resolvedFileName);
    }
  }
  return problems;
}
