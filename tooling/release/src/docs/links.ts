import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readPage } from "./page.js";

/** The relative links of a page that lead to no file, or to no heading in it. */
export function brokenLinks(path: string): string[] {
  const read = (file: string) => readPage(readFileSync(file, "utf8"));
  return read(path).links.flatMap((link) => {
    if (URL.canParse(link)) return [];
    const [name, anchor] = link.split("#").map(decodeURIComponent);
    const file = name ? resolve(dirname(path), name) : path;
    if (!existsSync(file)) return `${link}: there is no such file`;
    const lacksHeading = anchor && file.endsWith(".md") && !read(file).anchors.includes(anchor);
    return lacksHeading ? `${link}: there is no such heading` : [];
  });
}
