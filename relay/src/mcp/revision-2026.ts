import { createMcpHandler, type ListToolsResult, Server } from "@modelcontextprotocol/server";
import { type McpService, SERVER_INFO } from "./service.ts";

export function createServer(service: McpService, clientGone?: AbortSignal): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: { tools: {}, prompts: {}, resources: {} },
    instructions: service.instructions,
  });
  server.setRequestHandler("tools/list", async () => ({ tools: (await service.list()) as ListToolsResult["tools"] }));
  server.setRequestHandler("tools/call", ({ params }, { mcpReq }) =>
    service.call(params.name, params.arguments, clientGone ?? mcpReq.signal, mcpReq.id),
  );
  server.setRequestHandler("prompts/list", () => ({ prompts: service.prompts }));
  server.setRequestHandler("prompts/get", ({ params }) => service.prompt(params.name, params.arguments ?? {}));
  server.setRequestHandler("resources/list", () => ({ resources: [] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", ({ params }) => service.resource(params.uri));
  return server;
}

/** Answers one POST. */
export function answer(
  service: McpService,
  request: Request,
  body: unknown,
  clientGone: AbortSignal,
): Promise<Response> {
  const handler = createMcpHandler(() => createServer(service, clientGone), { legacy: "reject" });
  return handler.fetch(request, { parsedBody: body });
}
