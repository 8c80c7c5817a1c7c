import type { ToolReply } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance } from "fastify";
import * as z from "zod";
import { catalogSet } from "../calls/tool-sets.ts";
import { LiveRecording, type Progress } from "../workflows/live-recording.ts";
import { RecordingFile } from "../workflows/recording-file.ts";
import { admit } from "./access.ts";
import { HttpError } from "./errors.ts";
import type { RelayParts } from "./parts.ts";
import { adminEntry, callerOf, clientGoneSignal, deadlineSignal, parseBody, queryValue } from "./request.ts";

const startSchema = z.object({ slug: z.string(), agent: z.boolean().default(false) });
const progressSchema = z.object({ known: z.int().nonnegative().default(0) });

export function addWorkflowRoutes(app: FastifyInstance, parts: RelayParts): void {
  const { tokens, browsers, config, audit, dispatcher } = parts;
  const forAdmin = { onRequest: admit(tokens, "admin") };
  let latest: LiveRecording | undefined;

  function recording(): LiveRecording {
    if (latest) return latest;
    throw new HttpError(409, "Nothing is being recorded. Start with `hermes-tabs record`.");
  }

  app.post("/admin/record", forAdmin, async (request, reply): Promise<{ path: string }> => {
    const { slug, agent } = parseBody(request, startSchema);
    const signal = deadlineSignal(reply);
    const file = new RecordingFile(config.home, slug);
    const browser = await browsers.pick(queryValue(request, "browser"), signal);
    if (latest && !latest.ended) throw new HttpError(409, "A recording is running already. Stop that first.");
    latest = new LiveRecording(browser, file);
    await latest.start(agent, signal);
    audit.write(adminEntry(reply, "record", { slug }));
    return { path: file.path };
  });
  app.post(
    "/admin/record/progress",
    forAdmin,
    (request): Promise<Progress> => recording().progress(parseBody(request, progressSchema).known),
  );
  app.post("/admin/record/stop", forAdmin, async () => {
    await recording().stop();
    return {};
  });
  app.post("/admin/replay", forAdmin, (request, reply): Promise<ToolReply> => {
    const caller = callerOf(request);
    const input = { ...parseBody(request, z.looseObject({})), action: "run" };
    return dispatcher.call(catalogSet("default"), { ...caller, name: "workflow", input }, clientGoneSignal(reply));
  });
}
