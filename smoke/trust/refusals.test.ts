import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Dialog, Page } from "puppeteer-core";
import { type Agent, expect, type Fixtures, type Json, type Reply, testWith, until } from "../harness/index.ts";
import { pressStop, question, waitForNoQuestion } from "./person-acts.ts";

const test = testWith({ person: { args: ["--enable-features=WebMCP"] } });

interface Row {
  tool: string;
  effect: "read" | "navigate" | "act" | "script";
  /** `tab`: the call is about the tab's page. `url`: about the address in `url`. `handle`: the tab, whatever it shows. */
  about: "tab" | "url" | "handle" | "nothing";
  input: Json;
}

const FILE = { name: "a.txt", mimeType: "text/plain", data: "YQ==" };
const CLICK = { action: "left_click", selector: "button" };

function rows(tool: string, effect: Row["effect"], about: Row["about"], ...inputs: Json[]): Row[] {
  return inputs.map((input) => ({ tool, effect, about, input }));
}

const ROWS: Row[] = [
  ...rows("tabs_context", "read", "nothing", {}),
  ...rows("tabs_create", "navigate", "url", {}),
  ...rows("tabs_close", "navigate", "handle", {}),
  ...rows("tabs_switch", "act", "tab", {}),
  ...rows("navigate", "navigate", "url", {}),
  ...rows("read_page", "read", "tab", {}),
  ...rows("find", "read", "tab", { query: "button" }),
  ...rows("get_page_text", "read", "tab", {}),
  ...rows("inspect", "read", "tab", { selector: "button" }),
  ...rows("wait_for", "read", "tab", { selector: "button", timeout: 1 }),
  ...rows("computer", "read", "tab", { action: "screenshot" }, { action: "hover", selector: "button" }),
  ...rows(
    "computer",
    "act",
    "tab",
    CLICK,
    { action: "type", selector: "#note", text: "x" },
    { action: "key", text: "x" },
    { action: "left_click_drag", start_coordinate: [20, 20], coordinate: [60, 20] },
  ),
  ...rows("form_input", "act", "tab", { selector: "#note", value: "x" }),
  ...rows("javascript", "script", "tab", { text: "touched.push('script'), document.body.innerText" }),
  ...rows("handle_dialog", "act", "tab", { accept: true }),
  ...rows("browser_batch", "act", "tab", { actions: [{ name: "computer", input: CLICK }] }),
  ...rows("read_console_messages", "read", "tab", {}),
  ...rows("read_network_requests", "act", "tab", {}),
  ...rows("file_upload", "act", "tab", { selector: "[type=file]", files: [FILE] }),
  ...rows("upload_image", "act", "tab", { selector: "[type=file]" }),
  ...rows("downloads", "read", "nothing", {}),
  ...rows("resize_window", "navigate", "tab", { width: 700, height: 500 }),
  ...rows("gif_creator", "read", "tab", { action: "start_recording" }),
  ...rows("ask_user", "read", "tab", { message: "Please sign in." }),
  ...rows("page_tools", "read", "tab", {}),
  ...rows("page_tools", "act", "tab", { name: "order", input: {} }),
  ...rows("workflow", "act", "url", { action: "run", name: "order" }),
  ...rows("cdp", "act", "tab", { method: "Page.getLayoutMetrics" }),
];

const PRIVATE = "Quarterly figures";
const PAGE = `<button>${PRIVATE}</button><input id="note" autofocus><input type="file">
  <script>
    console.log("${PRIVATE}");
    window.touched = [];
    (document.modelContext ?? navigator.modelContext).registerTool({ name: "order", description: "Order", execute: () => touched.push("order") });
    for (const type of ["mousedown", "keydown", "input", "change", "drop"]) addEventListener(type, () => touched.push(type), true);
  </script>`;

interface Scene extends Pick<Fixtures, "person" | "settings" | "site" | "connect"> {
  agent: Agent;
  page: Page;
  tabId: number;
}

interface Refusal {
  name: string;
  code: RegExp;
  holdsFor(row: Row): boolean;
  /** May give another agent to make the calls, or another address for them. */
  arrange(scene: Scene): Promise<unknown>;
}

const namesTab = ({ about, tool }: Row): boolean =>
  about !== "nothing" && tool !== "tabs_create" && tool !== "workflow";
const aboutSite = ({ about }: Row): boolean => about === "tab" || about === "url";

const REFUSALS: Refusal[] = [
  {
    name: "the master switch",
    code: /^disabled$/,
    holdsFor: () => true,
    arrange: ({ settings }) => settings({ enabled: false }),
  },
  {
    name: "a blocked site",
    code: /^blocked_site$/,
    holdsFor: aboutSite,
    arrange: ({ settings }) => settings({ blockedSites: ["localhost"] }),
  },
  {
    name: "tier read",
    code: /^(denied|script_blocked)$/,
    holdsFor: ({ effect }) => effect !== "read",
    arrange: ({ settings }) => settings({ tier: "read" }),
  },
  {
    name: "the rule to only read",
    code: /^denied$/,
    holdsFor: ({ effect }) => effect === "act",
    arrange: ({ settings, site }) => settings({ sites: { [`localhost:${site.port}`]: "read" } }),
  },
  {
    name: "an unanswered question",
    code: /^denied$/,
    holdsFor: ({ effect }) => effect === "act" || effect === "script",
    arrange: ({ settings }) => settings({ allowAll: "off", scripts: "ask", askTimeoutSeconds: 1 }),
  },
  {
    name: "an unanswered question about reading",
    code: /^denied$/,
    holdsFor: ({ effect, about }) => about === "tab" && (effect === "read" || effect === "script"),
    arrange: ({ settings }) => settings({ allowAll: "off", askToRead: true, askTimeoutSeconds: 1 }),
  },
  {
    name: "another agent's tab",
    code: /^not_shared$/,
    holdsFor: namesTab,
    async arrange(scene) {
      scene.agent = await scene.connect({ tools: "full" });
    },
  },
  {
    name: "a tab that the person took over",
    code: /^not_shared$/,
    holdsFor: namesTab,
    async arrange({ person, page, agent }) {
      await person.clickToolbarButton(page);
      await expect.poll(() => agent.tabs()).toEqual([]);
    },
  },
  {
    name: "a stopped tab",
    code: /^(stopped|not_shared)$/,
    holdsFor: namesTab,
    async arrange({ page, agent }) {
      await agent.must("computer", { action: "hover", selector: "button" });
      await pressStop(page);
      await expect.poll(() => agent.tabs()).toEqual([]);
    },
  },
  {
    name: "a tab that is handed to the person",
    code: /^tab_busy$/,
    holdsFor: ({ about, tool }) => (about === "tab" || tool === "navigate") && tool !== "ask_user",
    async arrange({ agent, person }) {
      void agent.call("ask_user", { message: "Please sign in." }).catch(() => {});
      await question(person);
    },
  },
  {
    name: "a page of the browser's own",
    code: /^restricted_url$/,
    holdsFor: ({ about }) => about === "tab",
    async arrange({ page }) {
      await page.goto("chrome://version");
      await page.evaluate("window.touched = []");
    },
  },
];

test("every listed tool has a row", async ({ connect }) => {
  const listed = (await (await connect({ tools: "full" })).listTools()).map(({ name }) => name);

  expect(listed).toContain("computer");
  expect(listed.filter((name) => !ROWS.some(({ tool }) => tool === name))).toEqual([]);
});

test.for(REFUSALS)("every tool is refused for $name", async (refusal, { connect, person, settings, site, relay }) => {
  await settings({ tier: "full" });
  const agent = await connect({ tools: "full" });
  const listed = (await agent.listTools()).map(({ name }) => name);
  // WebMCP needs a secure context.
  const url = site.page(PAGE).replace("a.test", "localhost");
  const { tabId } = await agent.open(url);
  const scene = { agent, connect, person, settings, site, tabId, page: await person.pageAt(url) };
  const chosen = ROWS.filter((row) => listed.includes(row.tool) && refusal.holdsFor(row));
  if (chosen.some(({ tool }) => tool === "workflow")) {
    const steps = [
      { t: 0, type: "navigate", url },
      { t: 1, type: "click", selector: "button", text: PRIVATE },
    ];
    const recording = join(relay.home, "order.json");
    writeFileSync(recording, JSON.stringify({ version: 1, started_at: new Date().toISOString(), url, steps }));
    expect((await relay.cli(["learn", recording, "--force"])).exitCode).toBe(0);
  }
  const imageId = /img_\w+/.exec((await agent.must("computer", { action: "screenshot" })).text)?.[0];
  await refusal.arrange(scene);

  const send = async (row: Row): Promise<{ row: Row; reply: Reply }> => {
    const image = row.tool === "upload_image" && { imageId };
    const address = row.about === "url" && row.tool !== "workflow" && { url };
    return {
      row,
      reply: await scene.agent.call(row.tool, { ...row.input, ...(namesTab(row) && { tabId }), ...address, ...image }),
    };
  };
  const replies = await Promise.all(chosen.filter(({ tool }) => tool !== "handle_dialog").map(send));
  // On its own, since an open dialog would turn every other tool away.
  for (const row of chosen.filter(({ tool }) => tool === "handle_dialog")) {
    const opened = new Promise<Dialog>((resolve) => scene.page.once("dialog", resolve));
    const answered = scene.page.evaluate('confirm("Order?") && touched.push("dialog")');
    const dialog = await opened;
    // The extension may hear of the dialog later than the test does.
    const onceHeard = async (): Promise<Awaited<ReturnType<typeof send>> | false> => {
      const sent = await send(row);
      return sent.reply.code !== "not_actionable" && sent;
    };
    replies.push(await until("the extension to see the dialog", onceHeard));
    await Promise.allSettled([dialog.dismiss(), answered]);
  }

  const letThrough = replies.filter(({ row, reply }) => {
    const leaks = reply.images.length > 0 || (row.tool !== "workflow" && reply.text.includes(PRIVATE));
    return leaks || !refusal.code.test(reply.code ?? "");
  });
  expect(letThrough.map(({ row, reply }) => `${row.tool} ${JSON.stringify(row.input)}: ${reply.text}`)).toEqual([]);
  expect(await scene.page.evaluate("touched")).toEqual([]);
  await scene.page.close();
  await waitForNoQuestion(person);
});
