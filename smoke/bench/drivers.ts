// The same few moves for each tool, each in its fastest form.
import type { Reply } from "../harness/agent.ts";
import { startProduct } from "./measure.ts";
import { startPeer } from "./peers.ts";

export interface Field {
  name: string;
  ref: string;
  value: string;
}

export interface Driver {
  name: string;
  refPattern: RegExp;
  open(url: string): Promise<Reply>;
  /** The tool's default view of the page. */
  look(): Promise<Reply>;
  readWhole(): Promise<Reply>;
  click(ref: string): Promise<Reply>;
  fillAndClick(fields: Field[], button: string): Promise<Reply[]>;
  screenshot(): Promise<Reply>;
  close(): Promise<void>;
}

async function ours(): Promise<Driver> {
  const { agent, close } = await startProduct();
  return {
    name: "hermes-tabs",
    refPattern: /\[(ref_\d+)\]/,
    open: (url) => agent.must("navigate", { url }),
    look: () => agent.must("read_page"),
    readWhole: () => agent.must("read_page", { max_chars: 500_000 }),
    click: (ref) => agent.must("computer", { action: "left_click", ref, action_summary: "Counting" }),
    async fillAndClick(fields, ref) {
      const fill = { name: "form_input", input: { fields: fields.map(({ ref, value }) => ({ ref, value })) } };
      return [
        await agent.must("browser_batch", {
          actions: [fill, { name: "computer", input: { action: "left_click", ref } }],
        }),
      ];
    },
    screenshot: () => agent.must("computer", { action: "screenshot" }),
    close,
  };
}

async function playwright(): Promise<Driver> {
  const { name, must, close } = await startPeer("Playwright MCP", { fastest: true });
  const look = (): Promise<Reply> => must("browser_snapshot");
  const click = (target: string): Promise<Reply> => must("browser_click", { target });
  return {
    name,
    look,
    click,
    close,
    refPattern: /\[ref=(\w+)\]/,
    open: (url) => must("browser_navigate", { url }),
    readWhole: look,
    fillAndClick: async (fields, button) => [
      await must("browser_fill_form", {
        fields: fields.map(({ name, ref, value }) => ({ name, target: ref, type: "textbox", value })),
      }),
      await click(button),
    ],
    screenshot: () => must("browser_take_screenshot", { type: "jpeg", scale: "css" }),
  };
}

async function devTools(): Promise<Driver> {
  const { name, must, close } = await startPeer("Chrome DevTools MCP");
  const pageId = 1;
  const look = (): Promise<Reply> => must("take_snapshot", { pageId });
  const click = (uid: string): Promise<Reply> => must("click", { pageId, uid, includeSnapshot: true });
  return {
    name,
    look,
    click,
    close,
    refPattern: /uid=(\S+)/,
    open: (url) => must("navigate_page", { pageId, type: "url", url }),
    readWhole: look,
    fillAndClick: async (fields, button) => [
      await must("fill_form", { pageId, elements: fields.map(({ ref, value }) => ({ uid: ref, value })) }),
      await click(button),
    ],
    screenshot: () => must("take_screenshot", { pageId, format: "jpeg" }),
  };
}

async function agentBrowser(): Promise<Driver> {
  const { name, must, close } = await startPeer("agent-browser");
  const look = (): Promise<Reply> => must("agent_browser_snapshot", { interactive: false });
  return {
    name,
    look,
    close,
    refPattern: /ref=(e\d+)/,
    open: (url) => must("agent_browser_open", { url }),
    readWhole: look,
    click: (ref) => must("agent_browser_click", { selector: `@${ref}` }),
    fillAndClick: async (fields, button) => [
      await must("agent_browser_batch", {
        commands: [...fields.map(({ ref, value }) => ["fill", `@${ref}`, value]), ["click", `@${button}`]],
      }),
    ],
    screenshot: () => must("agent_browser_screenshot", { format: "jpeg" }),
  };
}

/** Ours first. */
export const DRIVERS = [ours, playwright, devTools, agentBrowser];
