import { CALL_DEADLINE_MS } from "@hermes-tabs/shared-protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import type { Caller } from "../browsers/browser.ts";
import type { AuditEntry } from "../calls/audit.ts";
import { CLIENT_HEADER } from "../mcp/service.ts";
import { withTimeLimit } from "../time-limit.ts";
import { HttpError } from "./errors.ts";

const MAX_QUERY_VALUE_CHARS = 200;

/** One value of the query. An empty one counts as not given. */
export function queryValue(request: FastifyRequest, name: string): string | undefined {
  const value = (request.query as Record<string, string | string[] | undefined>)[name];
  if (Array.isArray(value)) throw new HttpError(400, `?${name}= is given more than once. Give it once.`);
  if (value && value.length > MAX_QUERY_VALUE_CHARS) {
    throw new HttpError(400, `?${name}= is longer than ${MAX_QUERY_VALUE_CHARS} characters. Choose a shorter name.`);
  }
  return value?.trim() || undefined;
}

/** Aborts when the client hangs up before it has its answer. */
export function clientGoneSignal({ raw }: FastifyReply): AbortSignal {
  const gone = new AbortController();
  raw.on("close", () => {
    if (!raw.writableEnded) gone.abort();
  });
  return gone.signal;
}

/** Also aborts at a call's deadline. */
export function deadlineSignal(reply: FastifyReply): AbortSignal {
  return withTimeLimit(clientGoneSignal(reply), CALL_DEADLINE_MS);
}

export function callerOf(request: FastifyRequest): Caller {
  return {
    session: queryValue(request, "session") ?? "default",
    client: request.headers[CLIENT_HEADER]?.toString().slice(0, MAX_QUERY_VALUE_CHARS),
    browser: queryValue(request, "browser"),
    forTerminal: queryValue(request, "for") === "terminal",
  };
}

/** No body counts as `{}`. */
export function parseBody<Body>({ body }: FastifyRequest, schema: z.ZodType<Body>): Body {
  const parsed = schema.safeParse(body ?? {});
  if (parsed.success) return parsed.data;
  throw new HttpError(400, z.prettifyError(parsed.error));
}

/** The audit log's line for an admin's request that succeeded. */
export function adminEntry({ elapsedTime }: FastifyReply, tool: string, input: unknown = {}): AuditEntry {
  return { session: "admin", tool, arguments: input, outcome: "ok", durationMs: elapsedTime };
}
