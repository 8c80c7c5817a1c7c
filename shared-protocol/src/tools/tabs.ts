import * as z from "zod";
import { defineTool, onTab, summarised } from "./define.ts";

export type TabOwner = "user" | "agent";

/** An entry of the reply to `tabs_context`, and of its `data.tabs`. */
export interface ListedTab {
  tabId: number;
  owner: TabOwner;
  title: string;
  url: string;
  active: boolean;
}

export const tabsContext = defineTool({
  name: "tabs_context",
  description: "List the tabs you may use: your own and those the user shared. query filters by title or URL.",
  listing: "core",
  target: "browser",
  effect: "read",
  input: z.strictObject({ createIfEmpty: z.boolean().optional(), query: z.string().optional() }),
  typed: [],
  example: {},
});

export const tabsCreate = defineTool({
  name: "tabs_create",
  description: "Open a new tab of your own, in the background unless active. Returns the top of the page.",
  listing: "core",
  target: "tab",
  effect: "navigate",
  input: z.strictObject({ url: z.string().optional(), active: z.boolean().optional() }),
  typed: [],
  example: { url: "https://example.com" },
});

export const tabsClose = defineTool({
  name: "tabs_close",
  description: "Close a tab of your own.",
  listing: "core",
  target: "browser",
  effect: "navigate",
  input: z.strictObject(onTab),
  typed: [],
  example: { tabId: 412 },
});

export const tabsSwitch = defineTool({
  name: "tabs_switch",
  description: "Bring a tab to the front for the user to see. Other tools work without this.",
  listing: "default",
  target: "tab",
  effect: "act",
  input: z.strictObject({ ...onTab, ...summarised }),
  typed: [],
  example: { tabId: 412 },
});

export const navigate = defineTool({
  name: "navigate",
  description:
    'Go to a URL, or "back", "forward", "reload". Without tabId it uses your own tab, opening one if need be. Returns the top of the page with refs.',
  listing: "core",
  target: "tab",
  effect: "navigate",
  input: z.strictObject({ url: z.string().min(1), ...onTab }),
  typed: [],
  example: { url: "https://example.com" },
});

export const resizeWindow = defineTool({
  name: "resize_window",
  description: "Resize the tab's window. Asks the user if the window also holds their tabs.",
  listing: "default",
  target: "tab",
  effect: "navigate",
  input: z.strictObject({ width: z.int().min(100).max(8000), height: z.int().min(100).max(8000), ...onTab }),
  typed: [],
  example: { width: 1280, height: 800 },
});

export const askUser = defineTool({
  name: "ask_user",
  description:
    "Hand the tab to the user for what you may not do (a login, a CAPTCHA) and wait until they press Done. If they need longer, call it again. pick has them mark the elements that they mean.",
  listing: "default",
  target: "tab",
  effect: "read",
  input: z.strictObject({ message: z.string().min(1).max(2000), pick: z.boolean().optional(), ...onTab }),
  typed: [],
  example: { message: "Please sign in." },
});

export const MAX_NOTE_CHARS = 2_000;

export const takeMarks = defineTool({
  name: "take_marks",
  description: "What the user has marked in a tab unasked. The gate runs it before an agent's next call.",
  listing: "internal",
  target: "tab",
  effect: "read",
  input: z.strictObject({ note: z.string(), ...onTab }),
  typed: ["note"],
  example: { note: "This one" },
});
