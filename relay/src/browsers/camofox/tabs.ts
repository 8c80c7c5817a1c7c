import { addressOf, BLANK, listedTab, notShared, tabClosed, tabList } from "@hermes-tabs/engine";
import {
  historyMove,
  type InputOf,
  type navigate,
  parseUrl,
  type Result,
  ToolError,
  type tabsClose,
  type tabsContext,
  type tabsCreate,
} from "@hermes-tabs/shared-protocol";
import { Access, type Context, namesOf, requireAllowed } from "./access.ts";
import { unsupported } from "./client.ts";
import type { CamofoxTab } from "./tab.ts";

/** The tab that a call names, else the last used, else the newest. */
async function findTab({ session, step }: Context, tabId: number | undefined): Promise<CamofoxTab | undefined> {
  if (session.tabs.size === 0) await session.survey(step.call.progress.signal);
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
async function destination(context: Context, typed: string | undefined): Promise<URL> {
  const url = addressOf(typed);
  await requireAllowed(context, url, "navigate");
  if (url.protocol === "data:") throw unsupported("Opening a data: page");
  return context.options.outward(url);
}

async function arrive(access: Access): Promise<Result> {
  access.context.session.lastUsed = access.tab;
  return access.result(await access.topOfPage(await access.view("read")));
}

export async function createTab(context: Context, { url }: InputOf<typeof tabsCreate>): Promise<Result> {
  const address = await destination(context, url);
  const tab = await context.session.open(address.host ? address : undefined);
  return arrive(new Access(context, tab));
}

export async function goToPage(context: Context, { url, tabId }: InputOf<typeof navigate>): Promise<Result> {
  const move = historyMove(url);
  const address = await destination(context, move ? undefined : url);
  const tab = move ? await tabMeant(context, tabId) : await findTab(context, tabId);
  if (!tab) return createTab(context, { url });
  const access = new Access(context, tab);
  return tab.queue.run(context.step.call.progress, async () => {
    await access.locate();
    const left = access.url;
    if (move === "reload") await requireAllowed(context, parseUrl(left), "navigate");
    await (move
      ? access.send("navigate", move === "reload" ? "/refresh" : `/${move}`)
      : context.session.loads.load(address, () => access.send("navigate", "/navigate", { url: address.href })));
    const reply = await arrive(access);
    if (!move || move === "reload") return reply;
    // A tab's history starts with the empty page that it was opened on, which is no place to go back to.
    if (access.url === BLANK.href) await access.send("navigate", "/forward");
    else if (access.url !== left) return reply;
    throw new ToolError("navigation_failed", { cause: `There is no page to go ${move} to.`, next: "Give a URL." });
  });
}

export async function listTabs(context: Context, input: InputOf<typeof tabsContext>): Promise<Result> {
  const { session, step } = context;
  if (input.createIfEmpty && !(await findTab(context, undefined))) await createTab(context, {});
  const listed = (await session.survey(step.call.progress.signal)).map(({ tab, ...shown }) => {
    const readable = namesOf(context, parseUrl(shown.url)).every((url) =>
      step.permitFor(undefined).allows(url, "read"),
    );
    return listedTab(
      { tabId: tab.tabId, owner: tab.adopted ? "user" : "agent", active: tab === session.lastUsed },
      readable ? shown : undefined,
    );
  });
  return tabList(listed, input.query);
}

export async function closeTab(context: Context, { tabId }: InputOf<typeof tabsClose>): Promise<Result> {
  await requireAllowed(context, BLANK, "navigate");
  const tab = await tabMeant(context, tabId);
  if (tab.adopted) {
    throw new ToolError("denied", { cause: `Tab ${tab.tabId} belongs to another program.`, next: "Leave it open." });
  }
  await context.session.close(tab);
  return { lines: [`Closed tab ${tab.tabId}.`] };
}
