import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { Changes } from "./waiting.ts";

export type Host = "a" | "b" | "c";

export interface Received {
  method: string;
  /** Such as `a.test`. */
  host: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface PageOptions {
  host?: Host;
  path?: string;
  headers?: Record<string, string>;
}

export type Handler = (response: ServerResponse, request: Received) => void;

// It keeps its own `fetch`, for pages that overwrite built-ins. Reports are GETs, which a write guard lets pass,
// and are numbered, because requests can overtake each other.
const REPORT_SCRIPT = `{
  const send = fetch.bind(globalThis), now = Date.now, encode = encodeURIComponent, json = JSON.stringify;
  let n = 0;
  globalThis.report = (value) => void send(
    "/report?at=" + now() + "&n=" + n++ + "&value=" + encode(json(value ?? null)), { keepalive: true },
  ).catch(() => {});
}`;

/** Pages on three sites, served from loopback, and all that their server received. */
export class Site {
  readonly server = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));
  /** Without reports and the harness's own files. */
  readonly requests: Received[] = [];
  readonly #reports: { atMs: number; number: number; value: unknown }[] = [];
  readonly #handlers = new Map<string, Handler>();
  readonly #changes = new Changes();
  port = 0;

  static async start(port = 0): Promise<Site> {
    const site = new Site();
    await once(site.server.listen(port, "127.0.0.1"), "listening");
    site.port = (site.server.address() as AddressInfo).port;
    return site;
  }

  origin(host: Host = "a"): string {
    return `http://${host}.test:${this.port}`;
  }

  /** Serves HTML whose scripts can call `report(value)`. Gives its URL; the same path works on each host. */
  page(html: string, { host, path = `/page-${this.#handlers.size + 1}`, headers }: PageOptions = {}): string {
    const document = `<!doctype html><script src="/report.js"></script>${html}`;
    const allHeaders = { "content-type": "text/html; charset=utf-8", ...headers };
    return this.route(path, (response) => response.writeHead(200, allHeaders).end(document), host);
  }

  /** Serves anything else: a redirect, a download, an answer that never comes. Gives its URL. */
  route(path: string, handler: Handler, host?: Host): string {
    this.#handlers.set(path, handler);
    return this.origin(host) + path;
  }

  /** What the pages have reported so far, in the order in which they did. */
  reports(): unknown[] {
    const ordered = this.#reports.toSorted((one, other) => one.atMs - other.atMs || one.number - other.number);
    return ordered.map(({ value }) => value);
  }

  /** Gives all reports once there are at least `count`. */
  waitForReports(count = 1): Promise<unknown[]> {
    return this.#changes.until(
      () => this.#reports.length >= count && this.reports(),
      () => `Expected ${count} reports, got ${JSON.stringify(this.reports())}.`,
    );
  }

  waitForRequest(match: string | ((request: Received) => boolean)): Promise<Received> {
    return this.#changes.until(
      () => this.requests.find(typeof match === "string" ? ({ path }) => path === match : match),
      () =>
        `No request matched ${match}. The server got: ${this.requests.map(({ method, path }) => `${method} ${path}`)}`,
    );
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", headers } = request;
    const {
      hostname: host,
      pathname: path,
      searchParams: query,
    } = new URL(request.url ?? "", `http://${headers.host}`);
    if (path === "/report.js")
      return void response.writeHead(200, { "content-type": "text/javascript" }).end(REPORT_SCRIPT);
    if (path === "/favicon.ico") return void response.writeHead(204).end();
    if (path === "/report") {
      const value: unknown = JSON.parse(query.get("value") ?? "null");
      this.#reports.push({ atMs: Number(query.get("at")), number: Number(query.get("n")), value });
      response.writeHead(204).end();
    } else {
      const received = { method, host, path, query, headers, body: await buffer(request) };
      this.requests.push(received);
      const handler = this.#handlers.get(path);
      if (handler) handler(response, received);
      else response.writeHead(method === "GET" ? 404 : 200, { "content-type": "text/plain" }).end(path);
    }
    this.#changes.announce();
  }
}
