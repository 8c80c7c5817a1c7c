import { type pageTools, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { ignoreFailure } from "../base/waiting.ts";
import { showConsoleValue } from "../browser/console-text.ts";
import { discoverRoots } from "../browser/discovery.ts";
import type { Frame } from "../browser/frame.ts";
import type { Outcome, TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { askFrame } from "../steps/reading/frame-calls.ts";
import { firstPage, nextPage } from "../steps/reading/pager.ts";
import { Action } from "../steps/watching/action.ts";

interface Offer {
  tool: Protocol.WebMCP.Tool;
  frame: Frame;
}

const ANSWER_WAIT_MS = 30_000;
const MAX_DESCRIPTION_CHARS = 1_000;

function noWebMcp(): never {
  throw new ToolError("unsupported", {
    cause: "There is no WebMCP here: it needs a secure page, and a Chromium started with --enable-features=WebMCP.",
    next: "Use read_page and the other tools.",
  });
}

/** Switching the domain on makes each process announce its tools. */
async function listOffers(visit: Visit): Promise<Offer[]> {
  const { cdp, frames } = visit.tab;
  if (!(await visit.page().hasWebMcp())) noWebMcp();
  const tools: Protocol.WebMCP.Tool[] = [];
  const unsubscribe = cdp.on("WebMCP.toolsAdded", (event) => tools.push(...event.tools));
  const roots = frames
    .all()
    .filter((frame) => visit.mayRead(frame) && (!frame.parent || frame.sessionId !== frame.parent.sessionId));
  const announce = (frame: Frame): Promise<unknown> => {
    void ignoreFailure(cdp.send("WebMCP.disable", undefined, frame.sessionId));
    const enable = (): Promise<unknown> =>
      cdp.send("WebMCP.enable", undefined, frame.sessionId).catch(() => frame.parent ?? noWebMcp());
    return askFrame(visit, frame, () => visit.answerTo(enable));
  };
  await Promise.all(roots.map(announce)).finally(unsubscribe);
  return tools.flatMap((tool) => {
    const frame = frames.get(tool.frameId);
    return frame && visit.mayRead(frame) ? { tool, frame } : [];
  });
}

function showOffer({ tool: { name, description, inputSchema = {} }, frame }: Offer): string {
  const home = frame.parent ? ` in a frame of ${frame.site()?.origin}` : "";
  return `tool ${quote(name, 200)}${home} ${quote(description, MAX_DESCRIPTION_CHARS)} input=${JSON.stringify(inputSchema)}`;
}

async function invoke(visit: Visit, { tool, frame }: Offer, input: object): Promise<Outcome> {
  const { cdp } = visit.tab;
  const named = `the page's tool ${quote(tool.name, 80)}`;
  const clearance = await visit.clear(frame);
  // A tool that a form declares writes its input into that form's fields.
  if (tool.backendNodeId !== undefined) {
    await discoverRoots(visit, frame);
    const { shown, filled } = await visit.page(frame).secretState();
    visit.checkTyping(frame, { mention: `A field beside ${named}`, secret: shown || filled });
  }
  const responses = new Map<string, Protocol.WebMCP.ToolRespondedEvent>();
  const unsubscribe = cdp.on("WebMCP.toolResponded", (event) => responses.set(event.invocationId, event));
  let output = "";
  const { text } = await Action.run(visit, async (action) => {
    action.watch(frame);
    action.sending(`Called ${named}.`);
    const which = tool.toolId ? { toolId: tool.toolId } : { toolName: tool.name };
    const { invocationId } = await clearance.send(
      "WebMCP.invokeTool",
      { frameId: frame.id, ...which, input },
      frame.sessionId,
    );
    await visit.until(() => responses.has(invocationId) || action.navigated, ANSWER_WAIT_MS);
    const response = responses.get(invocationId);
    if (!response && action.navigated) return;
    if (!response) throw new ToolError("timeout", { cause: `No answer came from ${named}.`, next: "Read the page." });
    if (response.status !== "Completed") {
      const reason = response.exception ? showConsoleValue(response.exception) : response.errorText || response.status;
      throw new ToolError("script_error", {
        cause: `Calling ${named} failed: ${quote(reason, 500)}.`,
        next: "Check its input.",
      });
    }
    output = `result ${JSON.stringify(response.output ?? null)}`;
  }).finally(unsubscribe);
  return { text: await firstPage(visit, [...text.split("\n"), output].filter(Boolean)) };
}

export const usePageTools: TabHandler<typeof pageTools> = {
  async onTab(visit, { name, input = {}, cursor }) {
    if (cursor) return { text: await nextPage(visit, cursor) };
    if (name !== undefined) await visit.clear(visit.top);
    const offers = await listOffers(visit);
    if (name === undefined)
      return { text: (await firstPage(visit, offers.map(showOffer))) || "The page offers no tools.", aboutPage: true };
    // The top page's tool comes first, so that a frame cannot take a call by copying its name.
    const named = offers.filter(({ tool }) => tool.name === name);
    const offer = named.find(({ frame }) => !frame.parent) ?? named[0];
    if (offer) return invoke(visit, offer, input);
    throw new ToolError("invalid_input", {
      cause: `The page offers no tool ${quote(name, 80)}.`,
      next: "Call page_tools without a name to list them.",
    });
  },
};
