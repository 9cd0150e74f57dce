import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Answer, type Call, json, NOT_FOUND } from "./exchange.js";

/** A real bare repository, made on first use, behind git's own HTTP back end and the REST API. */
export class Repository {
  #folder: string | undefined;
  /** Objects never change, so git is asked for each only once. */
  readonly #objects = new Map<string, Answer>();

  get folder(): string {
    if (this.#folder === undefined) {
      this.#folder = mkdtempSync(join(tmpdir(), "github-fake-"));
      this.#git(["init", "--bare", "--quiet", "--template="]);
    }
    return this.#folder;
  }

  refs(): string[] {
    if (this.#folder === undefined) return [];
    return this.#text("for-each-ref", "--format=%(refname)").split("\n").filter(Boolean);
  }

  remove(): void {
    if (this.#folder !== undefined) rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Fetches and pushes. They need no credentials. */
  answerGit(call: Call, route: string): Answer {
    const { stdout } = this.#git(["http-backend"], call.body, {
      GIT_PROJECT_ROOT: this.folder,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "pusher",
      PATH_INFO: `/${route}`,
      REQUEST_METHOD: call.method,
      QUERY_STRING: call.url.search.slice(1),
      CONTENT_TYPE: call.headers["content-type"] ?? "",
      CONTENT_LENGTH: String(call.body.length),
      HTTP_CONTENT_ENCODING: call.headers["content-encoding"] ?? "",
    });
    const end = stdout.indexOf("\r\n\r\n");
    const lines = stdout.subarray(0, end).toString().split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((l) => l.split(": ")));
    return { status: Number.parseInt(Status, 10), headers, body: stdout.subarray(end + 4) };
  }

  /** The routes under `/repos/O/R/git/`. */
  answerRest(call: Call, route: string): Answer {
    const [, kind, name = ""] = /^(\w+)\/(\w[\w./-]*)$/.exec(route) ?? [];
    const ref = `refs/${name}`;
    if (call.method === "DELETE" && kind === "refs") {
      if (!this.refs().includes(ref)) return json(422, { message: "Reference does not exist" });
      this.#git(["update-ref", "-d", ref]);
      return { status: 204 };
    }
    if (kind === "ref") {
      const format = "--format=%(refname) %(objecttype) %(objectname)";
      const [found, type, sha] = this.#text("for-each-ref", format, ref).split(" ");
      return found === ref ? json(200, { ref, object: { type, sha } }) : NOT_FOUND;
    }
    const answer = this.#objects.get(route) ?? this.#object(kind, name);
    if (answer.status === 200) this.#objects.set(route, answer);
    return answer;
  }

  #object(kind: string | undefined, name: string): Answer {
    if (!/^[0-9a-f]{40}$/.test(name)) return NOT_FOUND;
    if (kind === "commits") {
      const sha = this.#text("rev-parse", "--verify", "--quiet", `${name}^{tree}`);
      return sha ? json(200, { sha: name, tree: { sha } }) : NOT_FOUND;
    }
    if (kind === "trees") {
      const lines = this.#text("ls-tree", "--long", name).split("\n").filter(Boolean);
      const tree = lines.map((line) => {
        const [mode, type, sha, size, path] = line.split(/\s+/);
        return { mode, type, sha, path, size: Number(size) || undefined };
      });
      return json(200, { sha: name, truncated: false, tree });
    }
    if (kind !== "blobs") return NOT_FOUND;
    const { status, stdout } = this.#git(["cat-file", "blob", name]);
    const content = stdout.toString("base64").replace(/.{1,60}/g, "$&\n");
    return status === 0 ? json(200, { sha: name, encoding: "base64", content }) : NOT_FOUND;
  }

  #text(...args: string[]): string {
    return this.#git(args).stdout.toString().trim();
  }

  #git(args: string[], input?: Buffer, extra: Record<string, string> = {}) {
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", ...extra };
    return spawnSync("git", args, { cwd: this.folder, env, input, maxBuffer: 2 ** 26 });
  }
}
