import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type Answer, type Call, json, NOT_FOUND } from "./exchange.js";
import { FAULTS, type Fault, send } from "./faults.js";
import { answerGraphql } from "./graphql.js";
import { Repository } from "./repository.js";
import { answerIssues, answerUser } from "./rest.js";
import { ACCOUNTS, Issues, REPOSITORY } from "./state.js";

/** As much of GitHub as rulings use, on a loopback port, with faults on demand. */
export class GitHubFake {
  readonly issues = new Issues();
  readonly repository = new Repository();
  /** Every call so far, as `METHOD /path`. */
  readonly calls: string[] = [];
  /** Runs before each call is handled, and holds it until it resolves. */
  onCall: ((line: string) => unknown) | undefined;

  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((error) => {
      send(response, json(500, { message: `The fake failed: ${error}` }));
    });
  });
  readonly #faults: { fault: Fault; seen: number }[] = [];
  readonly #postponed: Call[] = [];

  static async start(port = 0): Promise<GitHubFake> {
    const fake = new GitHubFake();
    await once(fake.#server.listen(port, "127.0.0.1"), "listening");
    return fake;
  }

  /** The API root. */
  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** What a clone's `origin` should be. */
  get gitUrl(): string {
    return `${this.url}/${REPOSITORY}.git`;
  }

  inject(fault: Fault): void {
    this.#faults.push({ fault, seen: 0 });
  }

  /** Drops the faults that are left, and lets late calls land. */
  async heal(): Promise<void> {
    this.#faults.length = 0;
    for (const call of this.#postponed.splice(0)) await this.#answer(call);
  }

  async close(): Promise<void> {
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
    this.repository.remove();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", this.url);
    const { method = "GET", headers } = request;
    const path = decodeURIComponent(url.pathname).replace(/^\/api(\/v3)?(?=\/)/, "");
    const call = { method, url, path, headers, body: await buffer(request) };
    if (path.startsWith("/_fake/")) return send(response, await this.#control(call));

    const line = `${method} ${path}`;
    this.calls.push(line);
    const kind = this.#faultFor(line);
    await this.onCall?.(line);
    const late = this.#postponed.splice(0);
    const apply = () => this.#answer(call);
    const postpone = () => void this.#postponed.push(call);
    if (typeof kind === "string") await FAULTS[kind]({ response, apply, postpone });
    else send(response, kind ?? (await apply()));
    for (const each of late) await this.#answer(each);
  }

  #faultFor(line: string): Fault["kind"] | undefined {
    let kind: Fault["kind"] | undefined;
    for (const entry of this.#faults) {
      const { match = "", skip = 0, times = 1 } = entry.fault;
      if (!new RegExp(match).test(line)) continue;
      entry.seen++;
      if (entry.seen > skip && entry.seen <= skip + times) kind ??= entry.fault.kind;
    }
    return kind;
  }

  async #answer(call: Call): Promise<Answer> {
    const [, clone, service] =
      /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-[\w-]+)$/.exec(call.path) ?? [];
    if (clone && service && this.issues.exists(clone)) {
      return this.repository.answerGit(call, service);
    }
    const token = call.headers.authorization?.split(" ")[1];
    const account = Object.values(ACCOUNTS).find((each) => each.token === token);
    if (account === undefined) return json(401, { message: "Bad credentials" });
    if (call.path === "/graphql") return answerGraphql(call, this.issues, account);
    if (call.path === "/user") return answerUser(account);

    const [, repository = "", area, route = ""] =
      /^\/repos\/([^/]+\/[^/]+)\/(issues|git)\/(.+)$/.exec(call.path) ?? [];
    if (!this.issues.exists(repository)) return NOT_FOUND;
    if (area === "git") return this.repository.answerRest(call, route);
    return answerIssues(call, repository, route, this.issues, account);
  }

  /** What a test needs when the fake runs in another process. */
  async #control({ method, path, body }: Call): Promise<Answer> {
    const line = `${method} ${path}`;
    if (line === "GET /_fake/calls") return json(200, this.calls);
    if (line === "POST /_fake/faults") this.inject(JSON.parse(body.toString()));
    else if (line === "DELETE /_fake/faults") await this.heal();
    else return NOT_FOUND;
    return { status: 204 };
  }
}
