import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyRequest, onRequestAsyncHookHandler } from "fastify";
import type { Tokens } from "../home/tokens.ts";
import { HttpError } from "./errors.ts";

type Role = "agent" | "admin";

/** Digests have one length, so comparing them gives away neither a token's start nor its length. */
function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}

/** Browsers send `Origin` and no MCP client does, so no web page gets in, whatever name it reaches us by. */
export function refuseWebPages({ headers }: FastifyRequest): void {
  if (headers.origin === undefined) return;
  throw new HttpError(403, "Requests from web pages are refused. Call the relay without an Origin header.");
}

/** Lets in the holders of these tokens. It runs before any of the body is read. */
export function admit(tokens: Tokens, ...roles: [Role, ...Role[]]): onRequestAsyncHookHandler {
  const digests = roles.map((role) => digestOf(tokens[role]));
  return async (request, reply) => {
    refuseWebPages(request);
    const offered = /^bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const digest = digestOf(offered ?? "");
    if (digests.some((known) => timingSafeEqual(known, digest))) return;
    reply.header("www-authenticate", 'Bearer realm="hermes-tabs"');
    throw new HttpError(
      401,
      `The token is ${offered ? "wrong" : "missing"}. Send "Authorization: Bearer TOKEN" with the token that \`hermes-tabs token ${roles[0]}\` prints.`,
    );
  };
}
