import { CALL_DEADLINE_MS, type ToolReply } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance } from "fastify";
import * as z from "zod";
import { catalogSet } from "../calls/tool-sets.ts";
import { Failure } from "../failure.ts";
import type { RelayParts } from "../relay.ts";
import { newRecordingPath } from "../workflows/files.ts";
import { LiveRecording, type Progress } from "../workflows/live-recording.ts";
import { RecordingFile } from "../workflows/recording-file.ts";
import { admit } from "./access.ts";
import { asHttpError } from "./admin.ts";
import { HttpError } from "./errors.ts";
import { clientGoneSignal, queryValue } from "./request.ts";

const startSchema = z.object({ slug: z.string(), agent: z.boolean().default(false) });
const progressSchema = z.object({ known: z.int().nonnegative().default(0) });

function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body ?? {});
  if (parsed.success) return parsed.data;
  throw new HttpError(400, z.prettifyError(parsed.error));
}

export function addWorkflowRoutes(app: FastifyInstance, parts: RelayParts): void {
  const { tokens, browsers, config, audit, dispatcher } = parts;
  const forAdmin = { onRequest: admit(tokens, "admin") };
  let latest: LiveRecording | undefined;

  function recording(): LiveRecording {
    if (latest) return latest;
    throw new HttpError(409, "Nothing is being recorded. Start with `hermes-tabs record`.");
  }

  app.post("/admin/record", forAdmin, async (request, reply): Promise<{ path: string }> => {
    const { slug, agent } = parseBody(startSchema, request.body);
    const signal = AbortSignal.any([clientGoneSignal(reply), AbortSignal.timeout(CALL_DEADLINE_MS)]);
    try {
      const path = newRecordingPath(config.home, slug);
      const browser = await browsers.pick(queryValue(request, "browser"), signal);
      if (latest && !latest.ended) throw new HttpError(409, "A recording is running already. Stop that first.");
      latest = new LiveRecording(browser, new RecordingFile(path));
      await latest.start(agent, signal);
      audit.write({
        session: "admin",
        tool: "record",
        arguments: { slug },
        outcome: "ok",
        durationMs: reply.elapsedTime,
      });
      return { path };
    } catch (error) {
      throw error instanceof Failure ? new HttpError(400, error.message) : asHttpError(error);
    }
  });
  app.post(
    "/admin/record/progress",
    forAdmin,
    (request): Promise<Progress> => recording().progress(parseBody(progressSchema, request.body).known),
  );
  app.post("/admin/record/stop", forAdmin, async () => {
    await recording().stop();
    return {};
  });
  app.post("/admin/replay", forAdmin, (request, reply): Promise<ToolReply> => {
    const caller = { session: queryValue(request, "session") ?? "default", browser: queryValue(request, "browser") };
    const input = { ...parseBody(z.looseObject({}), request.body), action: "run" };
    return dispatcher.call(catalogSet("default"), { ...caller, name: "workflow", input }, clientGoneSignal(reply));
  });
}
