import { advise, type pageTools, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { showConsoleValue } from "../browser/console-text.ts";
import type { Frame } from "../browser/frame.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Actor } from "../gate/powers/actor.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { askFrame } from "../steps/reading/frame-calls.ts";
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
    next: advise`Use ${"read_page"} and the other tools.`,
  });
}

async function listOffers(reader: Reader): Promise<Offer[]> {
  const { frames } = reader;
  if (!(await reader.page().hasWebMcp())) noWebMcp();
  const roots = frames
    .all()
    .filter((frame) => reader.mayRead(frame) && (!frame.parent || frame.sessionId !== frame.parent.sessionId));
  const announced = await Promise.all(
    roots.map((frame) => askFrame(reader, frame, () => reader.announcedTools(frame))),
  );
  if (!announced[0]) noWebMcp();
  return announced
    .flatMap((tools) => tools ?? [])
    .flatMap((tool) => {
      const frame = frames.get(tool.frameId);
      return frame && reader.mayRead(frame) ? { tool, frame } : [];
    });
}

function showOffer({ tool: { name, description, inputSchema = {} }, frame }: Offer): string {
  const home = frame.parent ? ` in a frame of ${frame.site()?.origin}` : "";
  return `tool ${quote(name, 200)}${home} ${quote(description, MAX_DESCRIPTION_CHARS)} input=${JSON.stringify(inputSchema)}`;
}

async function invoke(actor: Actor, { tool, frame }: Offer, input: object): Promise<Outcome> {
  const named = `the page's tool ${quote(tool.name, 80)}`;
  const clearance = await actor.clear("page tool", { frame });
  // A tool that a form declares writes its input into that form's fields.
  if (tool.backendNodeId !== undefined) {
    await actor.discoverRoots(frame);
    const { shown, filled } = await actor.page(frame).secretState();
    actor.checkTyping(frame, { mention: `A field beside ${named}`, secret: shown || filled });
  }
  let output = "";
  const { lines } = await Action.run(actor, async (action) => {
    action.watch(frame);
    await clearance.intend({
      element: named,
      named: [{ name: tool.name.replace(/[-_]/g, " ") }],
      did: `Called ${named}.`,
    });
    const response = await clearance.callTool(tool, input, ANSWER_WAIT_MS, () => action.navigated);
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
  });
  return { lines: [...lines, ...(await actor.pager.first([output]))] };
}

export const usePageTools: Handler<typeof pageTools> = {
  async read(reader, { cursor }) {
    if (cursor) return { lines: await reader.pager.next(cursor) };
    const offers = await listOffers(reader);
    return {
      lines: offers.length > 0 ? await reader.pager.first(offers.map(showOffer)) : ["The page offers no tools."],
      aboutPage: true,
    };
  },
  async act(actor, { name = "", input = {}, cursor }) {
    if (cursor) return { lines: await actor.pager.next(cursor) };
    await actor.clear("page tool", { frame: actor.top });
    const offers = await listOffers(actor);
    // The top page's tool comes first, so that a frame cannot take a call by copying its name.
    const named = offers.filter(({ tool }) => tool.name === name);
    const offer = named.find(({ frame }) => !frame.parent) ?? named[0];
    if (offer) return invoke(actor, offer, input);
    throw new ToolError("invalid_input", {
      cause: `The page offers no tool ${quote(name, 80)}.`,
      next: "Call page_tools without a name to list them.",
    });
  },
};
