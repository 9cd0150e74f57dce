import { readdirSync, readFileSync } from "node:fs";

/**
 * Writes `THIRD-PARTY.txt` beside a bundle, with the notice of each outside package that is in it.
 * With a name like `LICENSE*`, pnpm would no longer add our own licence to the tarball.
 *
 * @type {import("rolldown").Plugin}
 */
export const licences = {
  name: "licences",
  generateBundle(_options, files) {
    const folders = Object.values(files)
      .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
      .flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
    const source = [...new Set(folders)].map(noticeOf).sort().join("\n\n");
    if (source) this.emitFile({ type: "asset", fileName: "THIRD-PARTY.txt", source });
  },
};

/** @param {string} folder */
function noticeOf(folder) {
  const read = (/** @type {string} */ name) => readFileSync(`${folder}/${name}`, "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)\b/i.test(file));
  return [`== ${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}
