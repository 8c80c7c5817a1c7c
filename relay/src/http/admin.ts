import {
  CALL_DEADLINE_MS,
  parseSettingsChange,
  type RequestFailure,
  type RequestMethod,
  type RequestParams,
  type RequestResult,
  SettingsError,
  ToolError,
} from "@hermes-tabs/shared-protocol";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { type BrowserStatus, NoAnswer, RequestFailed } from "../browsers/browser.ts";
import type { RelayParts } from "../relay.ts";
import { VERSION } from "../version.ts";
import { admit } from "./access.ts";
import { HttpError } from "./errors.ts";
import { clientGoneSignal, queryValue } from "./request.ts";

export interface RelayStatus {
  connected: boolean;
  version: string;
  /** `default` marks the one that gets the calls which name none. */
  browsers: (BrowserStatus & { default: boolean })[];
}

const STATUS_CODES: Record<RequestFailure["kind"], number> = {
  invalid: 400,
  declined: 403,
  unsupported: 501,
  failed: 502,
};

export function asHttpError(error: unknown): unknown {
  if (error instanceof SettingsError) return new HttpError(400, error.message);
  if (error instanceof RequestFailed) return new HttpError(STATUS_CODES[error.kind], error.message);
  if (error instanceof ToolError) return new HttpError(error.code === "invalid_input" ? 400 : 503, error.message);
  if (error instanceof NoAnswer)
    return new HttpError(503, `${error.message} Check whether it took effect, then try again.`);
  return error;
}

export function addAdminRoutes(app: FastifyInstance, { tokens, browsers, audit }: RelayParts): void {
  const forAdmin = { onRequest: admit(tokens, "admin") };

  async function askBrowser<Method extends RequestMethod>(
    reply: FastifyReply,
    method: Method,
    params: RequestParams<Method>,
  ): Promise<RequestResult<Method>> {
    const signal = AbortSignal.any([clientGoneSignal(reply), AbortSignal.timeout(CALL_DEADLINE_MS)]);
    try {
      const browser = await browsers.pick(queryValue(reply.request, "browser"), signal);
      return await browser.request(method, params, signal);
    } catch (error) {
      throw asHttpError(error);
    }
  }

  async function changeSettings(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const log = (outcome: string): void =>
      audit.write({
        session: "admin",
        tool: "settings",
        arguments: request.body,
        outcome,
        durationMs: reply.elapsedTime,
      });
    try {
      parseSettingsChange(request.body);
      const settings = await askBrowser(reply, "changeSettings", { change: request.body });
      log("ok");
      return settings;
    } catch (error) {
      log("refused");
      throw asHttpError(error);
    }
  }

  app.get("/admin/status", { onRequest: admit(tokens, "agent", "admin") }, (): RelayStatus => {
    const statuses = browsers.all().map((browser, index) => ({ ...browser.status(), default: index === 0 }));
    return { connected: statuses.some(({ connected }) => connected), version: VERSION, browsers: statuses };
  });
  app.get("/admin/settings", forAdmin, (_request, reply) => askBrowser(reply, "readSettings", {}));
  app.post("/admin/settings", forAdmin, changeSettings);
  app.post("/admin/reload", forAdmin, async (_request, reply) => {
    await askBrowser(reply, "reload", {});
    return { reloading: true };
  });
}
