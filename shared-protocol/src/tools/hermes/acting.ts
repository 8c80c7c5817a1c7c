import * as z from "zod";
import { type ErrorCode, ToolError } from "../../errors.ts";
import { dropFailure } from "../../faults.ts";
import type { ToolReply } from "../../reply.ts";
import { quote, shorten } from "../../text.ts";
import { failureReply } from "../../wording.ts";
import { parseRef } from "../define.ts";
import { readWholeOutline, snapshotFields } from "./snapshot.ts";
import { type Fields, factsAbout, HERMES_WORDING, hermesTool, StepFailed, type Steps } from "./steps.ts";

const ref = z.string().describe("such as @e5");
const REF_FAILURES: Partial<Record<ErrorCode, string>> = {
  stale_ref: "Invalid ref ID",
  not_actionable: "Element not interactable",
};

/** What followed an action. It is more than Hermes's own tools say, and mostly saves the next snapshot. */
async function changesIn({ text, data }: ToolReply, steps: Steps): Promise<Fields> {
  const opened = data?.newTab as { tabId: number } | undefined;
  if (!opened) return { changes: text };
  // These tools cannot name a tab, so they follow the page into the one that it opens. Using a tab makes it the default.
  await dropFailure(factsAbout("structure", steps, opened.tabId));
  return { changes: `${text}\nIt opened a new tab, where you are now: call browser_snapshot.` };
}

async function actOn(typed: string, steps: Steps, tool: string, input: object): Promise<[string, Fields]> {
  const number = parseRef(typed);
  try {
    const reply = await steps.run(tool, { ...input, ref: typed });
    return [`@e${number}`, await changesIn(reply, steps)];
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    const code = number === undefined ? "stale_ref" : error.reply.error;
    const words = code && REF_FAILURES[code];
    throw words ? new StepFailed(error.reply, `${words}: ${shorten(typed, 80)}`) : error;
  }
}

export const browserNavigate = hermesTool({
  name: "browser_navigate",
  description: "Open a URL. Call this first. Returns a snapshot with refs such as @e5 for the other browser_ tools.",
  input: z.strictObject({ url: z.string().min(1) }),
  example: { url: "https://example.com" },
  async run({ url }, steps) {
    const { text, page, data } = await steps.run("navigate", { url });

    // A small page comes whole. Of a larger one, Hermes's prompts expect all the controls.
    const outline = data?.cursor ? await readWholeOutline("interactive", steps, page?.tabId) : text;
    return { url: page?.url, title: page?.title, ...(await snapshotFields(outline, steps)), notices: data?.notices };
  },
});

export const browserBack = hermesTool({
  name: "browser_back",
  description: "Go back to the previous page.",
  input: z.strictObject({}),
  example: {},
  async run(_input, steps) {
    // The tab in use, which may be a shared one. Asking also fails where there is none, instead of opening one.
    const current = await steps.run("page_facts", { about: "structure" });
    const { page } = await steps.run("navigate", { url: "back", tabId: current.page?.tabId });
    return { url: page?.url, title: page?.title };
  },
});

export const browserClick = hermesTool({
  name: "browser_click",
  description: "Click the element with this ref. changes says what followed.",
  input: z.strictObject({ ref }),
  example: { ref: "@e5" },
  async run(input, steps) {
    const [clicked, changes] = await actOn(input.ref, steps, "computer", { action: "left_click" });
    return { clicked, ...changes };
  },
});

export const browserType = hermesTool({
  name: "browser_type",
  description: "Clear the field with this ref and put text into it. Passwords and card numbers are left to the user.",
  input: z.strictObject({ ref, text: z.string() }),
  example: { ref: "@e5", text: "Ada" },
  async run(input, steps) {
    const [element, changes] = await actOn(input.ref, steps, "form_input", { value: input.text });
    return { typed: input.text, element, ...changes };
  },
});

export const browserPress = hermesTool({
  name: "browser_press",
  description: "Press a key, such as Enter, Tab, Escape or Control+a.",
  input: z.strictObject({ key: z.string().min(1) }),
  example: { key: "Enter" },
  async run({ key }, steps) {
    const reply = await steps.run("computer", { action: "key", text: key === " " ? "Space" : key });
    return { pressed: key, ...(await changesIn(reply, steps)) };
  },
});

export const browserScroll = hermesTool({
  name: "browser_scroll",
  description: "Scroll by about one screen.",
  input: z.strictObject({ direction: z.enum(["up", "down", "left", "right"]) }),
  example: { direction: "down" },
  async run({ direction }, steps) {
    await steps.run("computer", { action: "scroll", scroll_direction: direction });
    const { position } = await factsAbout("position", steps);
    return { scrolled: direction, position };
  },
});

export const browserDialog = hermesTool({
  name: "browser_dialog",
  description: "Accept or dismiss the dialog that browser_snapshot lists under pending_dialogs.",
  input: z.strictObject({
    action: z.enum(["accept", "dismiss"]),
    prompt_text: z.string().optional(),
    dialog_id: z.string().optional(),
  }),
  example: { action: "accept" },
  async run({ action, prompt_text, dialog_id }, steps) {
    const { dialog } = await factsAbout("structure", steps);
    if (!dialog || (dialog_id && dialog_id !== dialog.id)) {
      const cause = dialog ? `The open dialog is ${quote(dialog.id)}.` : "No dialog is open.";
      const missing = new ToolError("invalid_input", { cause, next: "browser_snapshot lists pending_dialogs." });
      throw new StepFailed(failureReply(missing, HERMES_WORDING), "Dialog not found.");
    }
    const reply = await steps.run("handle_dialog", { accept: action === "accept", promptText: prompt_text });
    return { action, dialog, ...(await changesIn(reply, steps)) };
  },
});
