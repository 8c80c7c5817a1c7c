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
