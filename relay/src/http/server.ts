import websocket from "@fastify/websocket";
import { MAX_BODY_BYTES, MAX_WIRE_MESSAGE_BYTES, noteFault } from "@hermes-tabs/shared-protocol";
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { say } from "../terminal.ts";
import { refuseWebPages } from "./access.ts";
import { addAdminRoutes } from "./admin.ts";
import { addConnectRoutes } from "./connect.ts";
import { asHttpError, HttpError } from "./errors.ts";
import { addExtensionRoute } from "./ext.ts";
import { addMcpRoute } from "./mcp.ts";
import type { RelayParts } from "./parts.ts";
import { addReportRoute } from "./report.ts";
import { addWorkflowRoutes } from "./workflows.ts";

const PARSE_ERROR = -32_700;

async function parseJson(_request: FastifyRequest, body: Buffer): Promise<unknown> {
  try {
    return body.length === 0 ? undefined : JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw new HttpError(400, "The body is not valid JSON. Check its quotes, commas and brackets.", PARSE_ERROR);
  }
}

function noCompiler(): never {
  throw new Error("Routes check their input with zod.");
}

function explain(error: FastifyError): HttpError {
  if (error.statusCode === 413) {
    return new HttpError(413, `The body is over ${MAX_BODY_BYTES / 2 ** 20} MB. Send less in one call.`);
  }
  if (error.statusCode !== undefined) return new HttpError(error.statusCode, error.message);
  noteFault(error);
  say(`A request failed unexpectedly: ${error.stack}`);
  return new HttpError(
    500,
    `The relay failed (${error.message}). \`hermes-tabs doctor --report\` writes a file for a bug report.`,
  );
}

function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { statusCode, message, rpcCode } = asHttpError(error) ?? explain(error);
  // Hanging up on a client that is still sending would show it a broken pipe in place of this answer.
  reply.removeHeader("connection");
  const isMcp = request.routeOptions.url === "/mcp";
  return reply
    .code(statusCode)
    .send(isMcp ? { jsonrpc: "2.0", id: null, error: { code: rpcCode, message } } : { error: message });
}

export async function createServer(parts: RelayParts): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    forceCloseConnections: true,
    // No route has a JSON schema, and loading the compilers for them would slow the start.
    schemaController: { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } },
    routerOptions: { ignoreTrailingSlash: true },
  });
  // Every body is JSON, whatever it is called: `curl -d` calls it a form.
  app.addHook("onRequest", async ({ headers }) => {
    delete headers["content-type"];
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, parseJson);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request) => {
    refuseWebPages(request);
    throw new HttpError(404, "There is no such route. Agents POST to /mcp; the extension dials /ext.");
  });
  await app.register(websocket, {
    options: { maxPayload: MAX_WIRE_MESSAGE_BYTES },
    // After a bad message the socket is closing already, and cutting it would lose the code that says why.
    errorHandler: (_, socket) => socket.close(),
  });
  addMcpRoute(app, parts);
  addExtensionRoute(app, parts);
  addAdminRoutes(app, parts);
  addReportRoute(app, parts);
  addConnectRoutes(app, parts);
  addWorkflowRoutes(app, parts);
  return app;
}
