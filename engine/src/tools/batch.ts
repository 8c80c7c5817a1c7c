import {
  type browserBatch,
  type InputOf,
  MAX_REPLY_CHARS,
  type ToolReply,
  type ValidCall,
  validateSteps,
} from "@hermes-tabs/shared-protocol";
import type { Desk, DeskHandler } from "../gate/handler.ts";

/** A step is not begun with less time left than this. */
const STEP_RESERVE_MS = 6_000;
/** Base64 characters of images, after which one more might take the reply past 1 MB. */
const MAX_IMAGE_CHARS = 400_000;
const READING_TOOLS = ["read_page", "get_page_text", "inspect", "javascript"];

function neededMs({ input }: ValidCall): number {
  return STEP_RESERVE_MS + (input.action === "wait" ? Number(input.duration ?? 1) * 1000 : 0);
}

function isFull(replies: ToolReply[], next: ValidCall): boolean {
  const chars = replies.reduce((sum, reply) => sum + reply.text.length, 0);
  const imageChars = replies.flatMap((reply) => reply.images ?? []).reduce((sum, image) => sum + image.data.length, 0);
  const room = READING_TOOLS.includes(next.tool.name) ? 15_000 : 5_000;
  return (
    chars > MAX_REPLY_CHARS - room ||
    (imageChars > MAX_IMAGE_CHARS && ["screenshot", "zoom"].includes(String(next.input.action)))
  );
}

function merge(replies: ToolReply[], steps: ValidCall[], lead: string[], last: string[]): ToolReply {
  let lastTab = "";
  const texts = replies.flatMap(({ text }, index) => {
    const [heading = "", tab = ""] = /^(tab \d+).*/.exec(text) ?? [];
    // A bare `tab 12` says nothing new after the first.
    const isNews = heading !== "" && heading !== lastTab;
    lastTab = tab || lastTab;
    return [...(isNews ? [heading] : []), `${index + 1}. ${text.slice(heading.length).replace(/^\n/, "") || "Done."}`];
  });
  const typing = replies.filter(
    (_, index) =>
      steps[index]?.tool.name === "form_input" || ["type", "key"].includes(String(steps[index]?.input.action)),
  );
  return {
    text: [...lead, ...texts, ...last].join("\n"),
    images: replies.flatMap((reply) => reply.images ?? []),
    files: replies.flatMap((reply) => reply.files ?? []),
    page: replies.findLast((reply) => reply.page)?.page,
    typedInPlainFields:
      replies.length === steps.length &&
      !steps.some(({ input }) => input.promptText) &&
      typing.every((reply) => reply.typedInPlainFields),
  };
}

export async function runSteps(
  desk: Pick<Desk, "call" | "runStep">,
  input: InputOf<typeof browserBatch>,
): Promise<ToolReply> {
  const steps = validateSteps(input);
  const replies: ToolReply[] = [];
  for (const [index, step] of steps.entries()) {
    const ran = index === 0 ? "No step ran before it" : index === 1 ? "Step 1 ran" : `Steps 1 to ${index} ran`;
    if (index > 0 && (desk.call.remainingMs() < neededMs(step) || isFull(replies, step))) {
      const pause = `Paused, as one reply has no more time or room. ${ran}; send the steps from ${index + 1} on in a new call.`;
      return merge(replies, steps, [], [pause]);
    }
    const reply = await desk.runStep(step);
    if (reply.error) {
      const failure = `${reply.text}\nThat was step ${index + 1} (${step.tool.name}). ${ran}, and none after it.`;
      return { ...merge(replies, steps, [failure], []), error: reply.error };
    }
    replies.push(reply);
  }
  return merge(replies, steps, [], []);
}

export const runBatch: DeskHandler<typeof browserBatch> = { atDesk: runSteps };
