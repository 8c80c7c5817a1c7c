import { advise, type ErrorCode, parseMessage, ToolError } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { withTimeLimit } from "../../time-limit.ts";
import { reasonOf } from "../hosted/reasons.ts";

/** Under the call's deadline, so that a server that hangs is named as the cause. */
const ANSWER_LIMIT_MS = 45_000;
const READ_AGAIN = advise`Call ${"read_page"} again.`;
const errorSchema = z.object({ error: z.string(), code: z.string().optional() });

function camofoxError(cause: string, next: string, code: ErrorCode = "backend_error"): ToolError {
  return new ToolError(code, { cause: `Camofox server error: ${cause}`, next });
}

export function unsupported(what: string): ToolError {
  return new ToolError("unsupported", {
    cause: `${what} is not possible on the camofox backend.`,
    next: "Go another way, or ask the user for another backend.",
  });
}

/** The server no longer has the tab. */
export class TabGone extends ToolError {
  constructor(reason: string) {
    const { explanation } = camofoxError(`the tab was closed (${reason}).`, "Navigate again to get another.");
    super("backend_error", explanation);
  }
}

export interface CamofoxRequest {
  method: "GET" | "POST" | "DELETE";
  path: string;
  /** The body of a POST, else the query. */
  fields?: Record<string, unknown>;
  signal?: AbortSignal;
  /** Its failure without an answer is a `timeout`, of which the gate makes `result_unknown`. */
  isInput?: boolean;
}

/** The REST routes of a Camofox server. Rejects with a `ToolError`. */
export class CamofoxClient {
  readonly baseUrl: string;
  readonly #key: string | undefined;

  constructor(baseUrl: string, key: string | undefined) {
    this.baseUrl = baseUrl;
    this.#key = key;
  }

  async json<Shape>(request: CamofoxRequest, schema: z.ZodType<Shape>): Promise<Shape> {
    const answer = parseMessage(schema, (await this.bytes(request)).toString());
    if (answer !== undefined) return answer;
    throw camofoxError(`the answer to ${request.path} is not Camofox's.`, "Ask the user to check CAMOFOX_URL.");
  }

  async bytes({ method, path, fields = {}, signal, isInput }: CamofoxRequest): Promise<Buffer> {
    const url = new URL(this.baseUrl + path);
    if (method !== "POST") for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, `${value}`);
    let response: Response;
    let body: Buffer;
    try {
      response = await fetch(url, {
        method,
        headers: { "content-type": "application/json", ...(this.#key && { authorization: `Bearer ${this.#key}` }) },
        body: method === "POST" ? JSON.stringify(fields) : undefined,
        signal: withTimeLimit(signal, ANSWER_LIMIT_MS),
      });
      body = Buffer.from(await response.arrayBuffer());
    } catch (error) {
      throw camofoxError(
        `${url.host} gave no answer: ${reasonOf(error, this.#key)}. `,
        "Ask the user to check that Camofox runs at CAMOFOX_URL.",
        isInput ? "timeout" : "backend_error",
      );
    }
    if (response.ok) return body;
    throw this.#refusal(response.status, path, parseMessage(errorSchema, body.toString()));
  }

  #refusal(status: number, path: string, said: z.infer<typeof errorSchema> | undefined): ToolError {
    const reason = `HTTP ${status}${said ? ` ${reasonOf(said.error, this.#key)}` : ""}`;
    if (said?.code === "stale_refs") {
      return new ToolError("stale_ref", { cause: "The element is no longer there.", next: READ_AGAIN });
    }
    if ((status === 404 || status === 410) && path.startsWith("/tabs/")) return new TabGone(reason);
    if (status === 409 || status === 422) {
      return new ToolError("not_actionable", { cause: `Camofox gave up (${reason}).`, next: READ_AGAIN });
    }
    if (status === 401 || status === 403)
      return camofoxError(`${reason}.`, "Ask the user to check CAMOFOX_ACCESS_KEY.");
    return camofoxError(`${reason}.`, "Read the page to see where it stands, then try again.");
  }
}
