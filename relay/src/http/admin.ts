import {
  parseSettingsChange,
  REQUESTS,
  type RequestMethod,
  type RequestParams,
  type RequestResult,
  type SettingsView,
} from "@hermes-tabs/shared-protocol";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { BrowserStatus } from "../browsers/browser.ts";
import { VERSION } from "../version.ts";
import { admit } from "./access.ts";
import type { RelayParts } from "./parts.ts";
import { adminEntry, deadlineSignal, parseBody, queryValue } from "./request.ts";

export interface RelayStatus {
  connected: boolean;
  version: string;
  /** `default` marks the one that gets the calls which name none. */
  browsers: (BrowserStatus & { default: boolean })[];
}

export function addAdminRoutes(app: FastifyInstance, { tokens, browsers, audit, stopRequest }: RelayParts): void {
  const forAdmin = { onRequest: admit(tokens, "admin") };

  async function askBrowser<Method extends RequestMethod>(
    reply: FastifyReply,
    method: Method,
    params: RequestParams<Method>,
  ): Promise<RequestResult<Method>> {
    const signal = deadlineSignal(reply);
    const browser = await browsers.pick(queryValue(reply.request, "browser"), signal);
    return browser.request(method, params, signal);
  }

  async function changeSettings({ body: change }: FastifyRequest, reply: FastifyReply): Promise<SettingsView> {
    try {
      parseSettingsChange(change);
      const settings = await askBrowser(reply, "changeSettings", { change });
      audit.write(adminEntry(reply, "settings", change));
      return settings;
    } catch (error) {
      audit.write({ ...adminEntry(reply, "settings", change), outcome: "refused" });
      throw error;
    }
  }

  app.get("/admin/status", { onRequest: admit(tokens, "agent", "admin") }, (): RelayStatus => {
    const statuses = browsers.all().map((browser, index) => ({ ...browser.status(), default: index === 0 }));
    return { connected: statuses.some(({ connected }) => connected), version: VERSION, browsers: statuses };
  });
  app.get("/admin/settings", forAdmin, (_request, reply) => askBrowser(reply, "readSettings", {}));
  app.post("/admin/settings", forAdmin, changeSettings);
  app.post("/admin/journal", forAdmin, (request, reply) =>
    askBrowser(reply, "readJournal", parseBody(request, REQUESTS.readJournal.params)),
  );
  app.post("/admin/journal/pictures", forAdmin, (request, reply) =>
    askBrowser(reply, "readJournalPictures", parseBody(request, REQUESTS.readJournalPictures.params)),
  );
  app.post("/admin/reload", forAdmin, async (_request, reply) => {
    await askBrowser(reply, "reload", {});
    return { reloading: true };
  });
  app.post("/admin/stop", forAdmin, (_request, reply) => {
    reply.raw.once("close", () => stopRequest.abort());
    return { stopping: true };
  });
}
