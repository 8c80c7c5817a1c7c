import type { Tab } from "../browser/tab.ts";
import type { CdpDriver } from "../gate/cdp-driver.ts";
import type { Gate } from "../gate/gate.ts";
import type { Ledger } from "../gate/ledger.ts";
import type { Access, PowerParts } from "../gate/powers/access.ts";
import type { Draft, Journal } from "./journal.ts";
import { Pictures } from "./pictures.ts";
import { Writes } from "./writes.ts";

/** Adds to the journal what only a tab under the debugger shows: the page, its writes and its picture. */
export function witnessTabs(journal: Journal, parts: PowerParts, gate: Gate, driver: CdpDriver): void {
  const { tabs, grants, handOvers } = parts;
  const pictures = new Pictures(parts, journal.book);
  const writes = new WeakMap<Tab, Writes>();
  /** The steps that have stated an intent, each with its tab. */
  const acting = new WeakMap<Ledger, Tab>();
  const lastActs = new WeakMap<Tab, Draft>();

  function notePage({ step, tab, top, permit }: Access): void {
    if (step.effect === "navigate" || !tab.ready || grants.isHandedOver(tab.tabId)) return;
    const page = journal.pageOf(top.site(), top.title);
    journal.draftOf(step)?.amend(permit.mayEnter(top.site()) ? page : { origin: page.origin });
  }

  function giveBack(tabId: number): void {
    const tab = tabs.peek(tabId);
    if (!tab) return;
    writes.get(tab)?.forget();
    pictures.makeWay(tab);
  }

  tabs.created.on((tab) => writes.set(tab, new Writes(tab, parts, journal.scrub)));
  tabs.lost.on((tabId, reason) => {
    giveBack(tabId);
    if (reason.code === "stopped") journal.noteStop(tabId);
  });
  handOvers.began.on((tabId, message, answer) => {
    giveBack(tabId);
    // Without a message, no agent has asked.
    if (message) journal.noteHandOver(tabId, message, answer);
  });
  driver.entered.on((access) => {
    pictures.makeWay(access.tab);
    journal.noteTab(access.step, access.tab.tabId);
    notePage(access);
    const isCancel =
      journal.draftOf(access.step)?.entry.kind === "dismiss" && access.tab.dialogs.open?.type === "confirm";
    if (isCancel) lastActs.get(access.tab)?.amend({ calledOff: true });
  });
  driver.intended.on((access) => {
    const { step, tab } = access;
    const draft = journal.draftOf(step);
    if (!draft || acting.has(step.ledger)) return;
    acting.set(step.ledger, tab);
    lastActs.set(tab, draft);
    notePage(access);
    journal.noteIntent(step);
    writes.get(tab)?.noteInput(draft, step.effect);
  });
  gate.stepEnded.on((step) => {
    const [tab, draft] = [acting.get(step.ledger), journal.draftOf(step)];
    if (!tab || !draft) return;
    writes.get(tab)?.noteEnd(draft);
    if (step.effect !== "read" && step.ledger.fate !== "unsent") pictures.takeAfter(step, tab, draft);
  });
}
