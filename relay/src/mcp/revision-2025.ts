import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { type McpService, SERVER_INFO } from "./service.ts";

// Left to itself, each server builds its own, which costs more than all the rest of a call.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** Answers one POST. The server is stateless, so each request gets its own, and holds nothing that needs closing. */
export async function answer(
  service: McpService,
  request: Request,
  body: unknown,
  clientGone: AbortSignal,
): Promise<Response> {
  const server = new Server(SERVER_INFO, {
    capabilities: { tools: {}, prompts: {}, resources: {} },
    instructions: service.instructions,
    jsonSchemaValidator,
  });
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: await service.list() }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { requestId }) =>
    service.call(params.name, params.arguments, clientGone, requestId),
  );
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: service.prompts }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => service.prompt(params.name, params.arguments ?? {}));
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => service.resource(params.uri));
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody: body });
}
