import {
  historyMove,
  type navigate,
  parseTypedUrl,
  quote,
  ToolError,
  type tabsCreate,
} from "@hermes-tabs/shared-protocol";
import type { Desk, Outcome, TabHandler } from "../gate/handler.ts";
import { clearDataPage } from "../gate/scripts.ts";
import { checkTabIsUsable } from "../gate/tab-step.ts";
import type { Visit } from "../gate/visit.ts";
import { originOf } from "../policy/urls.ts";
import { goThroughHistory, goTo } from "../steps/navigation.ts";

export function addressOf(text = "about:blank"): URL {
  const url = parseTypedUrl(text || "about:blank");
  if (url) return url;
  throw new ToolError("invalid_input", {
    cause: `${quote(text, 120)} is not an address.`,
    next: 'Give one such as "https://example.com".',
  });
}

function opensOnlyInNewTab({ services }: Pick<Desk, "services">, url: URL): boolean {
  return url.protocol === "data:" && services.host.cdp.dataPagesNeedNewTab === true;
}

/** Judges the address first, so that a refusal leaves no empty tab behind. */
async function openTab(desk: Desk, url: URL, active: boolean): Promise<number> {
  const { services, call } = desk;
  const { writeGuard } = services.host;
  const permit = desk.permitFor(undefined);
  await permit.require(url, "navigate");
  const guarded = url.protocol === "data:" && (await clearDataPage(permit, url, writeGuard !== undefined));
  const dataUrl = opensOnlyInNewTab(desk, url) ? url.href : undefined;
  const open = (): Promise<number> => services.tabs.open({ session: call.session, active, dataUrl, meantFor: url });
  const tabId = await (guarded && writeGuard ? writeGuard.raiseForNewTab(open) : open());
  if (dataUrl) services.scriptGuard.noteNewTab(services.tabs.get(tabId), originOf(url), guarded);
  return tabId;
}

/** The new tab takes over the old one's id, as far as this agent can tell. */
async function replaceTab(desk: Desk, oldId: number, url: URL): Promise<number> {
  const { grants, tabs } = desk.services;
  const old = grants.get(oldId);
  const tabId = await openTab(desk, url, false);
  const grant = grants.get(tabId);
  if (!grant || old?.session === undefined) return tabId;
  grants.put({ ...grant, formerIds: [...(old.formerIds ?? []), oldId] });
  desk.call.tabIds.delete(oldId);
  await tabs.close(oldId);
  return tabId;
}

/** The agent's last tab if that is its own, else its newest. A shared tab is never led away unasked. */
function ownTabFor({ services, call }: Desk, url: URL | undefined): number | undefined {
  const { grants, host } = services;
  const own = grants
    .ownedBy(call.session)
    .filter((grant) => grant.handedOver === undefined)
    .map(({ tabId }) => tabId)
    .filter((tabId) => !url || host.tabs.suits?.(tabId, url) !== false);
  return own.find((tabId) => tabId === grants.lastUsedBy(call.session)) ?? own.at(-1);
}

/** Calls that come together must not each open the agent's one tab. */
function openOwnTab(desk: Desk, url: URL): Promise<number> {
  const { openings } = desk.services;
  const { session } = desk.call;
  const earlier = openings.get(session);
  if (earlier) return earlier.catch(() => undefined).then(() => ownTabFor(desk, url) ?? openOwnTab(desk, url));
  const opened = openTab(desk, url, false).finally(() => openings.delete(session));
  openings.set(session, opened);
  return opened;
}

async function show(visit: Visit, text: string | undefined): Promise<Outcome> {
  const move = historyMove(text ?? "");
  if (move) return { text: await goThroughHistory(visit, move), aboutPage: true };
  const url = addressOf(text);
  return { text: await goTo(visit, url, opensOnlyInNewTab(visit, url)), aboutPage: true };
}

export const goToPage: TabHandler<typeof navigate> = {
  runsWithout: "page",
  async chooseTab(desk, input) {
    const { grants, host } = desk.services;
    const named = input.tabId === undefined ? undefined : grants.resolve(input.tabId);
    if (historyMove(input.url)) {
      const own = named ?? ownTabFor(desk, undefined);
      if (own !== undefined) return own;
      throw new ToolError("not_shared", {
        cause: "You have no tab of your own.",
        next: "To move in a shared tab, give its tabId.",
      });
    }
    const url = addressOf(input.url);
    desk.permitFor(undefined).checkNotRefused(url, "navigate");
    if (named !== undefined) await checkTabIsUsable(desk, named);
    const tabId = named !== undefined && host.tabs.suits?.(named, url) !== false ? named : ownTabFor(desk, url);
    if (tabId === undefined) return opensOnlyInNewTab(desk, url) ? openTab(desk, url, false) : openOwnTab(desk, url);
    return opensOnlyInNewTab(desk, url) ? replaceTab(desk, tabId, url) : tabId;
  },
  onTab: (visit, { url }) => show(visit, url),
};

export const createTab: TabHandler<typeof tabsCreate> = {
  runsWithout: "page",
  chooseTab: (desk, { url, active = false }) => openTab(desk, addressOf(url), active),
  onTab: (visit, { url }) => show(visit, url),
};
