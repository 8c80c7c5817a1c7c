import { CALL_DEADLINE_MS, isRecord, messageOf } from "@hermes-tabs/shared-protocol";
import { Command } from "commander";
import JSON5 from "json5";
import { Failure, systemCodeOf } from "../failure.ts";
import { relayOrigin } from "../home/address.ts";
import { type Config, type Flags, loadConfig } from "../home/config.ts";
import { loadTokens, type Tokens } from "../home/tokens.ts";
import type { RelayStatus } from "../http/admin.ts";
import { commandLine } from "../installation.ts";
import { CLIENT_HEADER } from "../mcp/service.ts";
import { shellWord } from "../terminal.ts";

const ANSWER_LIMIT_MS = CALL_DEADLINE_MS + 3_000;
const STATUS_LIMIT_MS = 5_000;

export interface ClientFlags extends Flags {
  session?: string;
  browser?: string;
  tools?: string;
  for?: "terminal";
}

export type OnProgress = (notice: { progress: number; total?: number; message: string }) => void;

interface RequestOptions {
  signal?: AbortSignal;
  /** For `cancel`. */
  id?: string;
  onProgress?: OnProgress;
}

/** Nothing listens, so the request was not sent. */
export class RelayNotRunning extends Failure {}
/** The request may have been sent, and no answer came. */
export class RelayLost extends Failure {}
/** The relay answered with an error. */
export class RelayRefused extends Failure {
  readonly status: number;
  /** The JSON-RPC code, which the stdio bridge passes on. */
  readonly code: number | undefined;

  constructor(status: number, message: string, code?: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** A command that needs the running relay's address. */
export function clientCommand(name: string): Command {
  return new Command(name)
    .option("--host <host>", "the relay's host")
    .option("--port <port>", "the relay's port (default: that of the running relay)");
}

/** A command that reaches the relay as an agent does. */
export function agentCommand(name: string): Command {
  return clientCommand(name)
    .option("--session <name>", "the agent's name; each has its own tabs")
    .option("--browser <name>", "which browser, if several are connected")
    .option("--tools <set>", "which tool set");
}

/** Also takes single quotes, which Windows PowerShell passes on whole. */
export function parseJsonArgument(text: string, example: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    throw new Failure(`That is not valid JSON (${messageOf(error)}). Write it as in ${shellWord(example)}.`);
  }
}

/** The running relay, as the commands reach it. */
export class RelayClient {
  readonly config: Config;
  readonly tokens: Tokens;
  readonly origin: string;
  readonly #query: URLSearchParams;
  readonly #identity: Record<string, string>;

  /** `clientId` keeps this program apart from others with its session name. Commands in sequence need none. */
  constructor(flags: ClientFlags, clientId?: string) {
    this.#identity = clientId ? { [CLIENT_HEADER]: clientId } : {};
    this.config = loadConfig(flags);
    this.tokens = loadTokens(this.config);
    this.origin = relayOrigin(this.config, flags);
    this.#query = new URLSearchParams();
    for (const name of ["session", "browser", "tools", "for"] as const)
      if (flags[name]) this.#query.set(name, flags[name]);
  }

  urlOf(path: string): string {
    const url = new URL(this.origin + path);
    for (const [name, value] of this.#query) url.searchParams.set(name, value);
    return url.href;
  }

  status(): Promise<RelayStatus> {
    return this.#send("/admin/status", this.tokens.agent, undefined, AbortSignal.timeout(STATUS_LIMIT_MS));
  }

  /** A POST if there is a body, else a GET. */
  admin<Answer>(path: string, body?: unknown): Promise<Answer> {
    return this.#send(path, this.tokens.admin, body);
  }

  async mcp<Result>(method: string, params: object, options: RequestOptions = {}): Promise<Result> {
    // No other client of the session has this id, so none can cancel the request by mistake.
    const { signal, onProgress, id = crypto.randomUUID() } = options;
    const message = {
      jsonrpc: "2.0",
      id,
      method,
      params: onProgress ? { ...params, _meta: { progressToken: 1 } } : params,
    };
    const answer = await this.#send<{ result: Result; error?: { message: string; code: number } }>(
      "/mcp",
      this.tokens.agent,
      message,
      signal,
      onProgress,
    );
    if (answer.error) throw new RelayRefused(400, answer.error.message, answer.error.code);
    return answer.result;
  }

  async cancel(requestId: string): Promise<void> {
    const body = JSON.stringify({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
    await fetch(this.urlOf("/mcp"), {
      method: "POST",
      headers: { authorization: `Bearer ${this.tokens.agent}` },
      body,
    });
  }

  async #send<Answer>(
    path: string,
    token: string,
    body: unknown,
    signal = AbortSignal.timeout(ANSWER_LIMIT_MS),
    onProgress?: OnProgress,
  ): Promise<Answer> {
    const response = await fetch(this.urlOf(path), {
      method: body === undefined ? "GET" : "POST",
      headers: { ...this.#identity, authorization: `Bearer ${token}`, accept: "application/json, text/event-stream" },
      body: JSON.stringify(body),
      signal,
    }).catch((error: unknown) => {
      if (systemCodeOf(error) === "ECONNREFUSED") {
        throw new RelayNotRunning(`No relay is running at ${this.origin}. Start it with: ${commandLine("start")}`);
      }
      throw new RelayLost(
        `${this.origin} gave no answer (${systemCodeOf(error) ?? messageOf(error)}). Check the relay's terminal.`,
      );
    });
    const isStream = response.headers.get("content-type") === "text/event-stream";
    const answer: unknown = await (isStream
      ? this.#lastEvent(response, onProgress)
      : response.json().catch(() => undefined));
    if (response.ok && isRecord(answer)) return answer as Answer;
    throw new RelayRefused(response.status, this.#reasonFor(response.status, answer));
  }

  async #lastEvent({ body }: Response, onProgress: OnProgress | undefined): Promise<unknown> {
    const { EventSourceParserStream } = await import("eventsource-parser/stream");
    try {
      for await (const { data } of body
        ?.pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream()) ?? []) {
        const message = JSON.parse(data);
        if (message.method === undefined) return message;
        onProgress?.(message.params);
      }
    } catch {}
    throw new RelayLost(`${this.origin} broke off its answer, so the job was cut off. Check the relay's terminal.`);
  }

  #reasonFor(status: number, answer: unknown): string {
    if (status === 401) {
      return `The relay at ${this.origin} refused the token. Use the HERMES_TABS_HOME and token variables that it was started with.`;
    }
    const error = isRecord(answer) ? answer.error : undefined;
    const reason = isRecord(error) ? error.message : error;
    return typeof reason === "string"
      ? reason
      : `Another program answers at ${this.origin}. Give the relay another --port.`;
  }
}
