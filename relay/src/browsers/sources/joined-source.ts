import { parseUrl, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import { connectTo } from "../cdp/socket.ts";
import { BrowserTooOld } from "../cdp/version.ts";
import { reasonOf } from "../hosted/reasons.ts";
import { openContext, type Place, type Source, TABS_ARE_GONE } from "./source.ts";

const UNREACHABLE = "CDP endpoint not reachable.";
const PROBE_INTERVAL_MS = 2_000;

/** Takes `9222`, `host:9222` or a whole address. */
export function parseEndpoint(typed: string): URL {
  const text = typed.trim().replace(/^(?=\d+$)/, "127.0.0.1:");
  const url = parseUrl(text.includes("://") ? text : `http://${text}`);
  if (url && /^(http|ws)s?:$/.test(url.protocol)) return url;
  // What was typed may hold a token, so it is not repeated.
  throw new Failure("That is no CDP address. Give one such as http://127.0.0.1:9222 or wss://fleet.example.");
}

/** A running browser or a fleet. Each session dials anew, since a fleet gives each connection its own browser. */
export class JoinedSource implements Source {
  readonly name: string;
  problem: string | undefined;
  readonly #endpoint: URL;
  readonly #watch: NodeJS.Timeout;

  constructor(endpoint: URL) {
    this.#endpoint = endpoint;
    // The path and the query may hold a token.
    this.name = endpoint.host;
    this.#watch = setInterval(() => this.problem && this.probe().catch(() => {}), PROBE_INTERVAL_MS).unref();
  }

  /** Rejects as `open` would. */
  async probe(): Promise<void> {
    await (await this.open()).release();
  }

  async open(): Promise<Place> {
    const connection = await connectTo(this.#endpoint).catch((error: unknown) => this.#unreachable(error));
    const context = await openContext(connection).catch((error: unknown) => {
      connection.close();
      return this.#unreachable(error);
    });
    this.problem = undefined;
    return {
      ...context,
      reachesPrivate: true,
      shared: true,
      lost: (reason) => {
        this.problem = `${this.name} ended the connection.`;
        return new ToolError("backend_error", {
          headline: UNREACHABLE,
          cause: `${this.name} ended the connection${reason && ` (${quote(reason, 200)})`}. ${TABS_ARE_GONE}`,
          next: "Navigate again once that browser is running.",
        });
      },
      async release() {
        await context.release();
        connection.close();
      },
    };
  }

  async close(): Promise<void> {
    clearInterval(this.#watch);
  }

  #unreachable(error: unknown): never {
    const failure = new ToolError("backend_error", {
      headline: UNREACHABLE,
      cause: `${this.name}: ${reasonOf(error)}.`,
      next:
        error instanceof BrowserTooOld
          ? "Update that browser."
          : "Start that browser with --remote-debugging-port and a --user-data-dir, or correct the address.",
    });
    this.problem = `${failure.explanation.cause} ${failure.explanation.next}`;
    throw failure;
  }
}
