import * as z from "zod";
import { ToolError } from "../../errors.ts";
import { dropFailure } from "../../faults.ts";
import { quote } from "../../text.ts";
import type { ListedTab } from "../tabs.ts";
import { frameTree, readWholeOutline, snapshotFields } from "./snapshot.ts";
import { type Fields, factsAbout, hermesTool, type Steps } from "./steps.ts";

export const browserSnapshot = hermesTool({
  name: "browser_snapshot",
  description:
    "The page's controls with refs such as @e5, its frames and any open dialog. full adds all its text. Past 15,000 characters the whole goes to a file.",
  input: z.strictObject({ full: z.boolean().optional() }),
  example: { full: true },
  async run({ full }, steps) {
    const { frames, dialog } = await factsAbout("structure", steps);
    // A page that shows a dialog runs no code, so it cannot be read.
    const outline = dialog ? "" : await readWholeOutline(full ? "all" : "interactive", steps);
    const pending_dialogs = dialog ? [dialog] : [];
    return { ...(await snapshotFields(outline, steps)), pending_dialogs, frame_tree: frameTree(frames) };
  },
});

export const browserGetImages = hermesTool({
  name: "browser_get_images",
  description: "List the page's images with their addresses, alt texts and sizes.",
  input: z.strictObject({}),
  example: {},
  async run(_input, steps) {
    const { images } = await factsAbout("images", steps);
    return { images, count: images.length };
  },
});

export const browserVision = hermesTool({
  name: "browser_vision",
  description:
    "Take a screenshot to answer question. If it comes as a path, pass that to vision_analyze. annotate draws the refs on it.",
  input: z.strictObject({
    question: z.string().optional(),
    prompt: z.string().optional().describe("the same as question"),
    annotate: z.boolean().optional(),
  }),
  example: { question: "What does the chart show?" },
  async run({ question, prompt, annotate }, steps) {
    const { images } = await steps.run("computer", { action: "screenshot", annotate });
    const screenshot_path = images?.[0] && (await steps.keepScreenshot(images[0]));
    return { question: question ?? prompt, screenshot_path, attached: images };
  },
});

interface ConsoleFact {
  level: string;
  text: string;
  source?: string;
  uncaught?: boolean;
}

async function consoleFields(clear: boolean | undefined, steps: Steps): Promise<Fields> {
  const { data } = await steps.run("read_console_messages", { clear, limit: 1_000 });
  const messages = (data?.messages ?? []) as ConsoleFact[];
  const console_messages = messages
    .filter(({ uncaught }) => !uncaught)
    .map(({ level, text, source }) => ({ type: level, text, source }));
  const js_errors = messages.filter(({ uncaught }) => uncaught).map(({ text, source }) => ({ message: text, source }));
  return {
    console_messages,
    js_errors,
    total_messages: console_messages.length,
    total_errors: js_errors.length,
    logs: messages.map(({ level, text }) => `[${level}] ${text}`),
  };
}

export const browserConsole = hermesTool({
  name: "browser_console",
  description: "The page's console messages and uncaught errors. With expression: evaluate that in the page instead.",
  input: z.strictObject({ clear: z.boolean().optional(), expression: z.string().optional() }),
  example: { expression: "document.title" },
  async run({ clear, expression }, steps) {
    if (!expression) return consoleFields(clear, steps);
    const { data } = await steps.run("javascript", { text: expression });
    return { result: data?.value ?? null, result_type: data?.type };
  },
});

/** The id of a tab's target is that of its top frame. */
async function tabOfTarget(targetId: string, steps: Steps): Promise<number> {
  const tabs = (await steps.run("tabs_context", {})).data?.tabs as ListedTab[];
  for (const { tabId } of tabs) {
    const structure = await dropFailure(factsAbout("structure", steps, tabId));
    if (structure?.frames.some(({ id }) => id === targetId)) return tabId;
  }
  throw new ToolError("invalid_input", {
    cause: `target_id ${quote(targetId, 80)} is none of your tabs.`,
    next: "Leave it out, or take a frame_id from browser_snapshot.",
  });
}

export const browserCdp = hermesTool({
  name: "browser_cdp",
  description:
    "Send one Chrome DevTools Protocol command to your tab, another of your tabs (target_id) or a frame (frame_id from browser_snapshot). timeout in seconds. In the user's browser only listed methods pass.",
  input: z.strictObject({
    method: z.string().min(1),
    params: z.record(z.string(), z.unknown()).optional(),
    target_id: z.string().optional(),
    frame_id: z.string().optional(),
    timeout: z.number().positive().optional(),
  }),
  example: { method: "Page.getLayoutMetrics" },
  async run({ method, params, target_id, frame_id, timeout }, steps) {
    const tabId = target_id ? await tabOfTarget(target_id, steps) : undefined;
    const input = { method, params, frame_id: frame_id || target_id || undefined, tabId };
    const { data } = await steps.run("cdp", input, timeout && timeout * 1_000);
    return { method, result: data?.result };
  },
});
