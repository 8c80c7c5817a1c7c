import { WebSocket, WebSocketServer } from "ws";
import type { Json, Variables } from "../harness/index.ts";
import { type ApiAnswer, type ApiRequest, StandIn } from "./server.ts";

export const API_KEY = "key-that-stays-secret";
export const SIGNATURE = "signature-that-stays-secret";

interface Addresses {
  id: string;
  socket: string;
  http: string;
  live: string;
}

interface Api {
  env(url: string): Variables;
  keyHeader: [name: string, value: string];
  create: string;
  created(addresses: Addresses): ApiAnswer;
  release: RegExp;
  releaseFields: Json;
  failure(reason: string): Json;
}

/** Each provider's API, as its SDK calls it. */
export const APIS = {
  browserbase: {
    env: (url) => ({ BROWSERBASE_API_KEY: API_KEY, BROWSERBASE_PROJECT_ID: "project-1", BROWSERBASE_BASE_URL: url }),
    keyHeader: ["x-bb-api-key", API_KEY],
    create: "POST /v1/sessions",
    created: ({ id, socket }) => [201, { id, connectUrl: socket }],
    release: /^POST \/v1\/sessions\/(.+)/,
    releaseFields: { status: "REQUEST_RELEASE" },
    failure: (message) => ({ message }),
  },
  "browser-use": {
    env: (url) => ({ BROWSER_USE_API_KEY: API_KEY, BROWSER_USE_BASE_URL: `${url}/api/v3/` }),
    keyHeader: ["x-browser-use-api-key", API_KEY],
    create: "POST /api/v3/browsers",
    created: ({ id, http, live }) => [201, { id, cdpUrl: http, liveUrl: live }],
    release: /^PATCH \/api\/v3\/browsers\/(.+)/,
    releaseFields: { action: "stop" },
    failure: (detail) => ({ detail }),
  },
  firecrawl: {
    env: (url) => ({ FIRECRAWL_API_KEY: API_KEY, FIRECRAWL_API_URL: url }),
    keyHeader: ["authorization", `Bearer ${API_KEY}`],
    create: "POST /v2/browser",
    created: ({ id, socket, live }) => [200, { success: true, id, cdpUrl: socket, liveViewUrl: live }],
    release: /^DELETE \/v2\/browser\/(.+)/,
    releaseFields: {},
    failure: (error) => ({ success: false, error }),
  },
} satisfies Record<string, Api>;

/** A cloud provider. Each session's signed address leads, through this server, to one real Chromium. */
export class ProviderStandIn extends StandIn {
  readonly api: Api;
  /** The ids of the sessions that would be billed. */
  readonly running = new Set<string>();
  /** All that clients sent to the browser. */
  cdpTraffic = "";
  /** What the browser calls itself, if not what it is. */
  product: string | undefined;
  readonly #sockets = new WebSocketServer({ server: this.server });
  #sessions = 0;

  constructor(name: keyof typeof APIS, browserSocket: string) {
    super();
    this.api = APIS[name];
    this.#sockets.on("connection", (client, { url }) => {
      if (url?.includes(SIGNATURE)) this.#join(client, new WebSocket(browserSocket), name === "browserbase");
      else client.close();
    });
  }

  /** Ends all connections, as when sessions reach their time limit. */
  expire(reason: string): void {
    for (const client of this.#sockets.clients) client.close(1000, reason);
  }

  override close(): void {
    this.expire("");
    super.close();
  }

  protected async answer({ route, headers, fields }: ApiRequest): Promise<ApiAnswer> {
    const { keyHeader, create, created, release, releaseFields, failure } = this.api;
    const socket = `${this.url.replace("http", "ws")}/cdp?signature=${SIGNATURE}`;
    if (route === "GET /json/version") return [200, { webSocketDebuggerUrl: socket }];
    const key = headers[keyHeader[0]];
    if (key !== keyHeader[1]) return [401, failure(`Invalid key ${key}`)];
    if (route === create) {
      const id = `session-${++this.#sessions}`;
      this.running.add(id);
      return created({ id, socket, http: this.url, live: `https://live.test/${id}` });
    }
    const debugged = /^GET \/v1\/sessions\/(.+)\/debug/.exec(route)?.[1];
    if (debugged) return [200, { debuggerFullscreenUrl: `https://live.test/${debugged}` }];
    const asksRelease = Object.entries(releaseFields).every(([name, value]) => fields[name] === value);
    const released = asksRelease && this.running.delete(release.exec(route)?.[1] ?? "");
    return released ? [200, { success: true }] : [404, failure("Not found")];
  }

  #join(client: WebSocket, browser: WebSocket, dismissesDialogs: boolean): void {
    client.pause();
    browser.on("open", () => client.resume());
    client.on("message", (data) => {
      this.cdpTraffic += data;
      browser.send(`${data}`);
    });
    browser.on("message", (data) => {
      const { id, method, sessionId, result } = JSON.parse(`${data}`);
      if (result?.product && this.product)
        return client.send(JSON.stringify({ id, result: { ...result, product: this.product } }));
      if (dismissesDialogs && method === "Page.javascriptDialogOpening") {
        browser.send(
          JSON.stringify({ id: -1, method: "Page.handleJavaScriptDialog", params: { accept: false }, sessionId }),
        );
      }
      client.send(`${data}`);
    });
    client.on("close", () => browser.terminate());
    browser.on("close", () => client.terminate()).on("error", () => client.terminate());
  }
}
