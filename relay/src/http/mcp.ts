import { isRecord, quote, UnknownTool } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { TOOL_SETS } from "../calls/tool-sets.ts";
import { Failure } from "../failure.ts";
import { readLinked } from "../files/file-links.ts";
import { Cancellations, cancelledIn } from "../mcp/cancellation.ts";
import { answerPlainCall } from "../mcp/plain-call.ts";
import { CLIENT_HEADER, InvalidParams, type McpService, toMcpResult } from "../mcp/service.ts";
import { sessionOfTask } from "../mcp/task.ts";
import { REFINE_PROMPT, refinePrompt } from "../workflows/prompt.ts";
import { admit } from "./access.ts";
import { HttpError } from "./errors.ts";
import type { RelayParts } from "./parts.ts";
import { ProgressStream } from "./progress.ts";
import { callerOf, clientGoneSignal, queryValue } from "./request.ts";

const CANCELLED = "The client cancelled this call. A part of it may have run: read the page before you go on.";

/** All that tells one client from another on a stateless server is the address that it posts to, and the id that it repeats. */
function clientOf(request: FastifyRequest): string {
  return JSON.stringify([callerOf(request), queryValue(request, "tools")]);
}

function asProtocolError(error: unknown): never {
  throw error instanceof UnknownTool || error instanceof Failure ? new InvalidParams(error.message) : error;
}

async function serviceFor(
  request: FastifyRequest,
  { dispatcher, config }: RelayParts,
  cancellations: Cancellations,
  progress: ProgressStream,
): Promise<McpService> {
  const setName = queryValue(request, "tools") ?? "default";
  const set = await TOOL_SETS.get(setName.toLowerCase())?.();
  if (!set) {
    const known = [...TOOL_SETS.keys()].join(", ");
    throw new HttpError(400, `There is no tool set ${quote(setName, 40)}. Set ?tools= to one of: ${known}.`);
  }
  const caller = callerOf(request);
  return {
    instructions: set.instructions,
    prompts: [REFINE_PROMPT],
    async prompt(name, input) {
      try {
        return refinePrompt(config.home, name, input);
      } catch (error) {
        return asProtocolError(error);
      }
    },
    resource: async (uri) => ({ contents: [await readLinked(uri, config).catch(asProtocolError)] }),
    list: async () => set.list(),
    call: (name, input, clientGone, id) =>
      cancellations.during(clientOf(request), id, async (cancelled) => {
        const signal = AbortSignal.any([clientGone, cancelled]);
        const reply = await dispatcher
          .call(
            set,
            { ...caller, name, ...sessionOfTask(caller.session, input), onProgress: (now) => progress.tell(now) },
            signal,
          )
          .catch(asProtocolError);
        if (set.failsQuietly) return toMcpResult({ ...reply, error: undefined });
        // A job that is stopped gives its own account.
        const isCutOff = cancelled.aborted && reply.error && reply.error !== "stopped";
        return toMcpResult(isCutOff ? { ...reply, text: `${reply.error}: ${CANCELLED}` } : reply);
      }),
  };
}

/** Since 2026 a request names its revision in its own `_meta`, as well as in a header. */
function isFrom2026({ headers, body }: FastifyRequest): boolean {
  const meta = isRecord(body) && isRecord(body.params) ? body.params._meta : undefined;
  const named = isRecord(meta) && "io.modelcontextprotocol/protocolVersion" in meta;
  return named || String(headers["mcp-protocol-version"] ?? "") >= "2026";
}

/** The SDK is to answer in JSON and the body has been parsed as JSON, so plain `curl` need not say either. */
function toWebRequest({ headers }: FastifyRequest): Request {
  const mcpHeaders = Object.entries(headers).filter(([name]) => name.startsWith("mcp-"));
  return new Request("http://relay/mcp", {
    method: "POST",
    headers: [
      ...mcpHeaders.map(([name, value]): [string, string] => [name, String(value)]),
      ["accept", "application/json, text/event-stream"],
      ["content-type", "application/json"],
    ],
  });
}

export function addMcpRoute(app: FastifyInstance, parts: RelayParts): void {
  const onRequest = admit(parts.tokens, "agent");
  const cancellations = new Cancellations();

  app.post("/mcp", { onRequest }, async (request, reply) => {
    for (const id of cancelledIn(request.body)) cancellations.cancel(clientOf(request), id);
    const clientGone = clientGoneSignal(reply);
    const progress = new ProgressStream(reply);
    const service = await serviceFor(request, parts, cancellations, progress);
    const send = (json: string): unknown =>
      progress.isOpen ? progress.end(json) : reply.type("application/json").send(Buffer.from(json));
    const revision = request.headers["mcp-protocol-version"]?.toString();
    const is2026 = isFrom2026(request);
    const plain = !is2026 && (await answerPlainCall(service, request.body, revision, clientGone));
    if (plain) return send(plain);
    const { answer } = await (is2026 ? import("../mcp/revision-2026.ts") : import("../mcp/revision-2025.ts"));
    const response = await answer(service, toWebRequest(request), request.body ?? null, clientGone);
    if (!progress.isOpen && !response.headers.get("content-type")?.startsWith("application/json")) return response;
    if (isRecord(request.body) && request.body.method === "initialize")
      reply.header(CLIENT_HEADER, crypto.randomUUID());
    reply.code(response.status);
    return send(await response.text());
  });

  app.route({
    method: ["GET", "DELETE", "PUT", "PATCH", "OPTIONS"],
    url: "/mcp",
    onRequest,
    handler(_request, reply) {
      reply.header("allow", "POST");
      throw new HttpError(405, "This server is stateless and has no stream. Send each message with POST.");
    },
  });
}
