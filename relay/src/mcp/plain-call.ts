import * as z from "zod";
import { InvalidParams, type McpService } from "./service.ts";

// A server of the SDK and its streams cost each call over a millisecond. So a well-formed `tools/call` of the 2025
// revisions is answered here, and all else is left to the SDK.

const REVISIONS = ["2025-03-26", "2025-06-18", "2025-11-25"];
const INTERNAL_ERROR = -32_603;

const plainCall = z.strictObject({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.string(), z.int()]),
  method: z.literal("tools/call"),
  params: z.strictObject({
    name: z.string(),
    arguments: z.record(z.string(), z.unknown()).optional(),
    _meta: z.looseObject({}).optional(),
  }),
});

/** Gives the JSON of the answer, or undefined for any other message. */
export async function answerPlainCall(
  service: McpService,
  body: unknown,
  revision: string | undefined,
  clientGone: AbortSignal,
): Promise<string | undefined> {
  const call = plainCall.safeParse(body).data;
  if (!call || (revision !== undefined && !REVISIONS.includes(revision))) return undefined;
  const { jsonrpc, id, params } = call;
  const outcome = await service.call(params.name, params.arguments, clientGone, id).then(
    (result) => ({ result }),
    (error: Error) => ({
      error: { code: error instanceof InvalidParams ? error.code : INTERNAL_ERROR, message: error.message },
    }),
  );
  return JSON.stringify({ jsonrpc, id, ...outcome });
}
