import type { FastifyReply, FastifyRequest } from "fastify";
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
