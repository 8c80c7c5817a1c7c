import { addressOf, notShared, tabClosed } from "@hermes-tabs/engine";
import {
  historyMove,
  type InputOf,
  type navigate,
  parseUrl,
  ToolError,
  type ToolReply,
  type tabsClose,
  type tabsContext,
  type tabsCreate,
} from "@hermes-tabs/shared-protocol";
import { unsupported } from "./rules.ts";
import type { CamofoxTab } from "./tab.ts";
import { type Context, Turn } from "./turn.ts";

const BLANK = new URL("about:blank");

/** The tab that a call names, else the last used, else the newest. */
async function findTab({ session, signal }: Context, tabId: number | undefined): Promise<CamofoxTab | undefined> {
  if (session.tabs.size === 0) await session.survey(signal);
  const tabs = [...session.tabs.values()];
  if (tabId === undefined) return session.lastUsed ?? tabs.at(-1);
  const named = tabs.find((tab) => tab.tabId === tabId);
  if (!named) throw tabClosed(tabId);
  return named;
}

export async function tabMeant(context: Context, tabId: number | undefined): Promise<CamofoxTab> {
  const tab = await findTab(context, tabId);
  if (!tab) throw notShared();
  context.session.lastUsed = tab;
  return tab;
}

/** Judges an address before the server sees it. */
function destination({ rules }: Context, typed: string | undefined): URL {
  const url = addressOf(typed);
  rules.check(url, "navigate");
  if (url.protocol === "data:") throw unsupported("Opening a data: page");
  return rules.outward(url);
}

async function arrive(turn: Turn): Promise<ToolReply> {
  turn.context.session.lastUsed = turn.tab;
  return turn.reply(turn.topOfPage(await turn.view("read")));
}

export async function createTab(context: Context, { url }: InputOf<typeof tabsCreate>): Promise<ToolReply> {
  const address = destination(context, url);
  const tab = await context.session.open(address.host ? address : undefined);
  return arrive(new Turn(context, tab, "navigate"));
}

export async function goToPage(context: Context, { url, tabId }: InputOf<typeof navigate>): Promise<ToolReply> {
  const move = historyMove(url);
  const address = destination(context, move ? undefined : url);
  const tab = move ? await tabMeant(context, tabId) : await findTab(context, tabId);
  if (!tab) return createTab(context, { url });
  const turn = new Turn(context, tab, "navigate");
  return tab.queue.run(context.signal, async () => {
    await turn.locate();
    const left = turn.url;
    if (move === "reload") context.rules.check(parseUrl(left), "navigate");
    await (move
      ? turn.post(move === "reload" ? "/refresh" : `/${move}`)
      : turn.post("/navigate", { url: address.href }));
    const reply = await arrive(turn);
    if (!move || move === "reload") return reply;
    // A tab's history starts with the empty page that it was opened on, which is no place to go back to.
    if (turn.url === BLANK.href) await turn.post("/forward");
    else if (turn.url !== left) return reply;
    throw new ToolError("navigation_failed", { cause: `There is no page to go ${move} to.`, next: "Give a URL." });
  });
}

export async function listTabs(context: Context, input: InputOf<typeof tabsContext>): Promise<ToolReply> {
  const { session, rules, signal } = context;
  if (input.createIfEmpty && !(await findTab(context, undefined))) await createTab(context, {});
  const listed = (await session.survey(signal)).map(({ tab, title, url }) => {
    const known = { tabId: tab.tabId, owner: tab.adopted ? "user" : "agent" };
    const active = tab === session.lastUsed;
    try {
      rules.check(parseUrl(url), "read");
      return { ...known, title, url, active };
    } catch {
      return { ...known, title: "(you may not read this tab now)", url: "", active };
    }
  });
  const query = input.query?.trim().toLowerCase() ?? "";
  return { text: JSON.stringify(listed.filter(({ title, url }) => `${title} ${url}`.toLowerCase().includes(query))) };
}

export async function closeTab(context: Context, { tabId }: InputOf<typeof tabsClose>): Promise<ToolReply> {
  context.rules.check(BLANK, "navigate");
  const tab = await tabMeant(context, tabId);
  if (tab.adopted) {
    throw new ToolError("denied", { cause: `Tab ${tab.tabId} belongs to another program.`, next: "Leave it open." });
  }
  await context.session.close(tab);
  return { text: `Closed tab ${tab.tabId}.` };
}
