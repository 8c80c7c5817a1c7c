import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Dialog, Page } from "puppeteer-core";
import { type Agent, expect, type Fixtures, type Reply, testWith, until } from "../harness/index.ts";
import { pressStop, question, waitForNoQuestion } from "../harness/person-acts.ts";
import { ROWS, type Row } from "./tool-rows.ts";

const test = testWith({ alone: true });

const PRIVATE = "Quarterly figures";
const PAGE = `<button>${PRIVATE}</button><input id="note" autofocus><input type="file">
  <table><tr><th>Report<tr><td>${PRIVATE}</table>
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

  expect(new Set(listed)).toEqual(new Set(ROWS.map(({ tool }) => tool)));
});

test.for(REFUSALS)("every tool is refused for $name", async (refusal, { connect, person, settings, site, relay }) => {
  await settings({ tier: "full" });
  const agent = await connect({ tools: "full" });
  // WebMCP needs a secure context.
  const url = site.page(PAGE).replace("a.test", "localhost");
  const { tabId } = await agent.open(url);
  const scene = { agent, connect, person, settings, site, tabId, page: await person.pageAt(url) };
  const chosen = ROWS.filter(refusal.holdsFor);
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
