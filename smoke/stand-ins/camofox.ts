import type { Browser, BrowserContext, ElementHandle, KeyInput, Page, SerializedAXNode } from "puppeteer-core";
import type { Json } from "../harness/index.ts";
import { type ApiAnswer, type ApiRequest, StandIn } from "./server.ts";

const INTERACTIVE = ["button", "link", "textbox", "searchbox", "checkbox", "radio", "combobox"];
/** The real server's figures. */
const WINDOW_CHARS = 80_000;
const TAIL_CHARS = 5_000;
const MAX_REFS = 500;
const MAX_TABS = 10;
const FAILED_LOADS_TO_DESTROY = 3;
const LONGEST_REQUEST_MS = 30_000;

interface Tab {
  tabId: string;
  userId: string;
  listItemId: string;
  page: Page;
  refs: Map<string, SerializedAXNode>;
  snapshot: string;
}

/** Like the real server, it numbers refs anew each time and shows what password fields hold. */
async function takeSnapshot(tab: Tab): Promise<void> {
  tab.refs.clear();
  const lines: string[] = [];
  for (const node of (await tab.page.accessibility.snapshot())?.children ?? []) {
    const name = JSON.stringify(node.name);
    if (node.role === "StaticText") lines.push(`- text: ${name}`);
    else if (!INTERACTIVE.includes(node.role))
      lines.push(`- ${node.role} ${name}${node.level ? ` [level=${node.level}]` : ""}`);
    else {
      const ref = `e${tab.refs.size + 1}`;
      tab.refs.set(ref, node);
      const value =
        node.value && (await (await node.elementHandle())?.evaluate((field) => (field as HTMLInputElement).value));
      const mark = tab.refs.size > MAX_REFS || /date.?picker|calendar|^date$/i.test(node.name ?? "") ? "" : ` [${ref}]`;
      lines.push(`- ${node.role} ${name}${mark}${node.checked ? " [checked]" : ""}${value ? `: ${value}` : ""}`);
    }
  }
  tab.snapshot = lines.join("\n");
}

/** Like the real server, it takes the nth element whose name holds the ref's, where n counts only exact twins. */
function nodeOfRef({ refs }: Tab, ref: string): SerializedAXNode | undefined {
  const node = refs.get(ref);
  const ofRole = [...refs.values()].filter(({ role }) => role === node?.role);
  const nth = node ? ofRole.filter(({ name }) => name === node.name).indexOf(node) : -1;
  return ofRole.filter(({ name = "" }) => name.toLowerCase().includes(node?.name?.toLowerCase() ?? ""))[nth];
}

/** CSS, or Playwright's selector by role and exact name. */
async function elementOf({ refs, page }: Tab, selector: string): Promise<ElementHandle | null | undefined> {
  const [, role, name, nth] = /^role=(\w+)(?:\[name=(".*")s\])? >> nth=(\d+)$/.exec(selector) ?? [];
  if (!role) return page.$(selector);
  const fitting = [...refs.values()].filter((node) => node.role === role && (!name || node.name === JSON.parse(name)));
  return fitting[Number(nth)]?.elementHandle();
}

/** A long snapshot comes in windows, each followed by the snapshot's last lines. */
function windowOf(whole: string, offset: number): Json {
  if (whole.length <= WINDOW_CHARS) return { snapshot: whole, truncated: false };
  const end = offset + WINDOW_CHARS - TAIL_CHARS - 200;
  const hasMore = end < whole.length - TAIL_CHARS;
  const marker = hasMore ? `\n[... truncated at char ${end} of ${whole.length}. ...]\n` : "\n";
  const snapshot = whole.slice(offset, end) + marker + whole.slice(-TAIL_CHARS);
  return { snapshot, truncated: true, totalChars: whole.length, hasMore, nextOffset: hasMore ? end : null };
}

/** Camofox's routes, on a real Chromium in place of its Firefox. */
export class CamofoxStandIn extends StandIn {
  readonly tabs = new Map<string, Tab>();
  readonly identities = new Map<string, BrowserContext>();
  /** The identities whose cookies the real server would have written to its disk. */
  readonly saved = new Set<string>();
  readonly #failedLoads = new Map<string, number>();
  readonly #browser: Browser;

  constructor(browser: Browser) {
    super();
    this.#browser = browser;
  }

  async openTab(userId: string, listItemId: string, url?: string): Promise<Tab> {
    const context = this.identities.get(userId) ?? (await this.#browser.createBrowserContext());
    this.identities.set(userId, context);
    const page = await context.newPage();
    const tab = { tabId: crypto.randomUUID(), userId, listItemId, page, refs: new Map(), snapshot: "" };
    const [oldest, ...others] = [...this.tabs.values()].filter((each) => each.userId === userId);
    if (oldest && others.length + 1 >= MAX_TABS) this.tabs.delete(oldest.tabId);
    this.tabs.set(tab.tabId, tab);
    if (url) await this.#load(tab, url);
    return tab;
  }

  async #load({ page, userId }: Tab, url: string): Promise<void> {
    const failures = (this.#failedLoads.get(userId) ?? 0) + 1;
    this.#failedLoads.delete(userId);
    await page.goto(url).catch(async (error: unknown) => {
      // Chromium shows its error page a moment after the failure.
      await page
        .waitForFunction('location.protocol === "chrome-error:"', { polling: 20, timeout: 5_000 })
        .catch(() => {});
      if (failures < FAILED_LOADS_TO_DESTROY) this.#failedLoads.set(userId, failures);
      else await this.#destroy(userId);
      throw error;
    });
  }

  async #destroy(userId: string): Promise<void> {
    await this.identities.get(userId)?.close();
    this.identities.delete(userId);
    for (const tab of this.tabs.values()) if (tab.userId === userId) this.tabs.delete(tab.tabId);
  }

  protected async answer({ route, fields }: ApiRequest): Promise<ApiAnswer> {
    const { userId, sessionKey, url } = fields as Record<string, string>;
    if (route === "GET /health") return [200, { ok: true }];
    if (route === "GET /vnc/status") return [200, { running: true, novncPort: 6080, path: "/vnc.html" }];
    const [, method, collection, id = "", action] = /^(\w+) \/(\w+)(?:\/([^/]+))?(?:\/(\w+))?$/.exec(route) ?? [];
    if (collection === "sessions") {
      if (action === "storage_state") this.saved.delete(id);
      else if (this.identities.has(id)) this.saved.add(id);
      await this.#destroy(id);
      return [200, { ok: true }];
    }
    if (!userId) return [400, { error: "userId required" }];
    if (route === "POST /tabs") {
      if (!sessionKey) return [400, { error: "userId and sessionKey required" }];
      const { tabId, page } = await this.openTab(userId, sessionKey, url);
      return [200, { tabId, url: page.url() }];
    }
    const own = [...this.tabs.values()].filter((tab) => tab.userId === userId);
    if (route === "GET /tabs") {
      const listed = own.map(async ({ tabId, listItemId, page }) => ({
        tabId,
        listItemId,
        url: page.url(),
        title: await page.title(),
      }));
      return [200, { tabs: await Promise.all(listed) }];
    }
    const tab = own.find(({ tabId }) => tabId === id);
    if (!tab) return [404, { error: "Tab not found" }];
    if (method !== "DELETE") return this.#inTab(tab, action, fields);
    this.tabs.delete(id);
    await tab.page.close();
    return [200, { ok: true }];
  }

  async #inTab(tab: Tab, action: string | undefined, fields: Json): Promise<ApiAnswer> {
    const { page } = tab;
    const {
      ref,
      selector,
      url,
      text = "",
      mode = "fill",
      key,
      direction,
      expression,
      option,
    } = fields as Record<string, string>;
    const element = (
      ref ? await nodeOfRef(tab, ref)?.elementHandle() : selector && (await elementOf(tab, selector))
    ) as ElementHandle;
    if (ref && !element) return [422, { error: `Unknown ref: ${ref}`, code: "stale_refs" }];
    const offset = Number(fields.offset ?? 0);
    const actions: Record<string, () => Promise<unknown>> = {
      navigate: () => this.#load(tab, url ?? ""),
      back: () => page.goBack().catch(() => {}),
      forward: () => page.goForward().catch(() => {}),
      refresh: () => page.reload(),
      snapshot: async () => offset || takeSnapshot(tab),
      click: () => Promise.all([element.click(), page.waitForNavigation({ timeout: 300 }).catch(() => {})]),
      select: () => element.select(option ?? ""),
      press: () => page.keyboard.press(key as KeyInput),
      scroll: () => page.evaluate((top) => scrollBy({ top }), Number(fields.amount) * (direction === "up" ? -1 : 1)),
      evaluate: () => page.evaluate(expression ?? ""),
      screenshot: () => page.screenshot({ fullPage: fields.fullPage === "true" }),
      images: () =>
        page.$$eval("img", (all) => all.map(({ src, alt, width, height }) => ({ src, alt, width, height }))),
      async type() {
        if (mode !== "fill" && text.length * Number(fields.delay ?? 30) > LONGEST_REQUEST_MS)
          throw new Error("timed out");
        await element?.focus();
        if (mode === "fill") await element.evaluate((field) => (field as HTMLInputElement).select());
        // A thousand real keys would take a busy test machine longer than a call has.
        await (text.length > 100 ? page.keyboard.sendCharacter(text) : page.keyboard.type(text));
      },
    };
    const run = actions[action ?? ""];
    if (!run) return [404, { error: "No such route" }];
    const result = await run();
    if (action === "screenshot") return [200, result as Uint8Array];
    if (action === "images") return [200, { images: result }];
    if (action === "evaluate") return [200, { ok: true, result }];
    if (action === "snapshot")
      return [200, { url: page.url(), refsCount: tab.refs.size, ...windowOf(tab.snapshot, offset) }];
    return [200, { ok: true, url: page.url() }];
  }
}
