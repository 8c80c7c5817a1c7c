import { type RequestFailure, SettingsError, ToolError } from "@hermes-tabs/shared-protocol";
import { NoAnswer, RequestFailed } from "../browsers/browser.ts";
import { Failure } from "../failure.ts";

export class HttpError extends Error {
  readonly statusCode: number;
  /** The JSON-RPC code, for when the route is `/mcp`. */
  readonly rpcCode: number;

  constructor(statusCode: number, message: string, rpcCode = -32_000) {
    super(message);
    this.statusCode = statusCode;
    this.rpcCode = rpcCode;
  }
}

const STATUS_CODES: Record<RequestFailure["kind"], number> = {
  invalid: 400,
  declined: 403,
  unsupported: 501,
  failed: 502,
};

/** Undefined for an error that no route expects. */
export function asHttpError(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof SettingsError || error instanceof Failure) return new HttpError(400, error.message);
  if (error instanceof RequestFailed) return new HttpError(STATUS_CODES[error.kind], error.message);
  if (error instanceof ToolError) return new HttpError(error.code === "invalid_input" ? 400 : 503, error.message);
  if (error instanceof NoAnswer)
    return new HttpError(503, `${error.message} Check whether it took effect, then try again.`);
  return undefined;
}
