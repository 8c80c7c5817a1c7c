import type { Page, Protocol, Target } from "puppeteer-core";
import type { Agent, Reply } from "./agent.ts";
import type { Person } from "./person.ts";
import type { Json } from "./relay.ts";
import { until } from "./waiting.ts";

export type Choice = "once" | "read" | "session" | "always" | "all_1h" | "no";

export function questionWindows(person: Person): Target[] {
  return person.browser.targets().filter((target) => target.url().includes("/question.html"));
}

export async function waitForNoQuestion(person: Person): Promise<void> {
  await until("the question window to close", () => questionWindows(person).length === 0);
}

/** The window of a question that ran out before it was up comes and goes without choices, and is passed over. */
export function question(person: Person): Promise<Page> {
  return until("a question", () =>
    person
      .pageAt("/question.html")
      .then(async (window) => (await window.waitForSelector(".choices")) && window)
      .catch(() => undefined),
  );
}

export function textOf(page: Page): Promise<string> {
  return page.$eval("body", (body) => body.textContent);
}

/** Clicks an answer with the mouse, and gives the text of the question. */
export async function answer(person: Person, choice: Choice): Promise<string> {
  const window = await question(person);
  const text = await textOf(window);
  // The window may close before the browser confirms the click.
  await window.click(`button[value="${choice}"]`).catch(() => {});
  await until("the answer to be taken", () => !questionWindows(person).includes(window.target()));
  return text;
}

/** Gives the outcome of a call that has to ask. */
export async function answered<Outcome>(call: Promise<Outcome>, person: Person, choice: Choice): Promise<Outcome> {
  return (await Promise.all([call, answer(person, choice)]))[0];
}

export async function openOptions(person: Person): Promise<Page> {
  const options = await person.openOptions();
  await options.waitForSelector("main");
  return options;
}

export async function notifications(person: Person): Promise<string[]> {
  return Object.keys((await (await person.worker()).evaluate("chrome.notifications.getAll()")) as object);
}

/** The text on the toolbar button while this tab is in front. */
export async function badge(person: Person, tabId?: number): Promise<unknown> {
  return (await person.worker()).evaluate(`chrome.action.getBadgeText(${JSON.stringify({ tabId })})`);
}

export async function groupOf(person: Person, tabId: number): Promise<unknown> {
  return (await person.worker()).evaluate(
    `chrome.tabs.get(${tabId}).then(async ({ groupId }) => groupId < 0 ? null : (await chrome.tabGroups.get(groupId)).title)`,
  );
}

export async function isAttached(person: Person, tabId: number): Promise<unknown> {
  return (await person.worker()).evaluate(
    `chrome.debugger.sendCommand({ tabId: ${tabId} }, "Page.getFrameTree").then(() => true, () => false)`,
  );
}

function descendantsOf(node: Protocol.DOM.Node): Protocol.DOM.Node[] {
  return [node, ...[...(node.children ?? []), ...(node.shadowRoots ?? [])].flatMap(descendantsOf)];
}

type BarButton = "stop" | "offer" | "reload";

/** What the person sees of the overlay, whose shadow root is closed to scripts. Undefined while it is not laid out. */
export async function overlayIn(
  page: Page,
  buttonClass: BarButton = "stop",
): Promise<{ text: string; stop: [number, number] } | undefined> {
  const session = await page.createCDPSession();
  try {
    const { root } = await session.send("DOM.getDocument", { depth: -1, pierce: true });
    const nodes = descendantsOf(root);
    const [stage, button] = ["stage", buttonClass].map((name) =>
      nodes.find((node) => node.attributes?.[1]?.startsWith(name)),
    );
    if (!stage || !button) return undefined;
    const box = await session.send("DOM.getBoxModel", { nodeId: button.nodeId }).catch(() => undefined);
    if (!box) return undefined;
    const [left = 0, top = 0] = box.model.border;
    const text = descendantsOf(stage)
      .map(({ nodeValue }) => nodeValue)
      .join(" ");
    return { text, stop: [left + box.model.width / 2, top + box.model.height / 2] };
  } finally {
    await session.detach();
  }
}

/** Whether the person sees the coloured frame, judged by a pixel at the page's left edge. */
export async function showsFrame(page: Page, alsoWaiting = false): Promise<boolean> {
  const picture = await page.screenshot({
    encoding: "base64",
    clip: { x: 0, y: 200, width: 2, height: 2 },
    captureBeyondViewport: false,
  });
  const blueness = await page.evaluate(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(2, 2).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    const [red = 0, , blue = 0] = canvas?.getImageData(1, 1, 1, 1).data ?? [];
    return blue - red;
  }, picture);
  // The frame is orange while it waits for the person.
  return (alsoWaiting ? Math.abs(blueness) : blueness) > 80;
}

export function pressStop(page: Page): Promise<void> {
  return pressInBar(page, "stop");
}

export async function pressInBar(page: Page, button: BarButton): Promise<void> {
  await page.bringToFront();
  // A tab gets the window's size only when it comes to the front, and the bar moves with that.
  const stop = await until("the bar to stand still", async () => {
    const before = await overlayIn(page, button);
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    const now = await overlayIn(page, button);
    return String(before?.stop) === String(now?.stop) && now?.stop;
  });
  await page.mouse.click(...stop);
}

/** Without a screen a call waits only ten seconds, so it is sent again, as its reply says. */
export async function askUser(agent: Agent, input: Json): Promise<Reply> {
  const reply = await agent.call("ask_user", input);
  return reply.text.includes("has no screen") ? askUser(agent, input) : reply;
}
