import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Json } from "../harness/index.ts";

export interface ApiRequest {
  /** Such as `POST /v1/sessions`. */
  route: string;
  headers: IncomingHttpHeaders;
  /** The JSON body and the query together. */
  fields: Json;
}

export type ApiAnswer = [status: number, body: Json | Uint8Array];

/** A JSON service on a free loopback port, which keeps what it was asked. */
export abstract class StandIn {
  readonly requests: ApiRequest[] = [];
  /** Answers in the service's place where it gives an answer. */
  override: ((request: ApiRequest) => ApiAnswer | undefined) | undefined;
  url = "";

  protected readonly server: Server = createServer(async (incoming, response) => {
    const { pathname, searchParams } = new URL(incoming.url ?? "", this.url);
    const fields = { ...Object.fromEntries(searchParams), ...JSON.parse((await text(incoming)) || "{}") };
    const request = { route: `${incoming.method} ${pathname}`, headers: incoming.headers, fields };
    this.requests.push(request);
    const [status, body] =
      this.override?.(request) ??
      (await this.answer(request).catch((error): ApiAnswer => [500, { error: error.message }]));
    if (body instanceof Uint8Array) response.writeHead(status, { "content-type": "image/png" }).end(body);
    else response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });

  protected abstract answer(request: ApiRequest): Promise<ApiAnswer>;

  /** The fields of each request whose route matches. */
  asked(route: RegExp): Json[] {
    return this.requests.filter((request) => route.test(request.route)).map(({ fields }) => fields);
  }

  async listen(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
