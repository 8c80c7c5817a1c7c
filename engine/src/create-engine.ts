import { dropFailure, parseUrl, ToolError, takeMarks, viewSettings } from "@hermes-tabs/shared-protocol";
import type { Point } from "../page/api.ts";
import type { Engine } from "./api.ts";
import type { Host } from "./base/ports.ts";
import { housekeeping } from "./browser/page-call.ts";
import type { PageScript } from "./browser/tab.ts";
import { TabKeeper } from "./browser/tab-keeper.ts";
import { Call } from "./gate/call.ts";
import { CdpDriver } from "./gate/cdp-driver.ts";
import { applyDialogPolicy } from "./gate/dialog-policy.ts";
import { Gate } from "./gate/gate.ts";
import { HandOvers } from "./gate/hand-overs.ts";
import { Meanwhiles } from "./gate/news/meanwhiles.ts";
import { Permit } from "./gate/permit.ts";
import { PersonsPause } from "./gate/persons-pause.ts";
import type { PowerParts } from "./gate/powers/access.ts";
import { Privacy } from "./gate/privacy/privacy.ts";
import { loadRules } from "./gate/rules.ts";
import { Sightings } from "./gate/sightings.ts";
import { WriteGuard } from "./gate/write-guard.ts";
import { Journal } from "./journal/journal.ts";
import { witnessTabs } from "./journal/witness.ts";
import { blockedSite, restrictedUrl, stopped, tabClosed } from "./policy/refusals.ts";
import { isBlocked, isRestricted, originOf, siteOfHost } from "./policy/urls.ts";
import { isApproved } from "./policy/verdict.ts";
import { Recorder } from "./recording/recorder.ts";
import { Copies } from "./state/copies.ts";
import { ownerOf } from "./state/grants.ts";
import { Openers } from "./state/openers.ts";
import { Refs } from "./state/refs.ts";
import { TypedSecrets } from "./state/typed-secrets.ts";
import { Films } from "./steps/capture/films.ts";
import { Images } from "./steps/capture/images.ts";
import { Captures } from "./steps/logs/captures.ts";
import { Consoles } from "./steps/logs/consoles.ts";
import { Downloads } from "./steps/logs/downloads.ts";
import { Pdfs } from "./steps/pdf/pdfs.ts";
import { topOfPage } from "./steps/reading/outline.ts";
import { createHandlers } from "./tools/handlers.ts";

async function loadPageScript(host: Host): Promise<PageScript> {
  const source = await host.pageScript();
  const [build] = new Uint32Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(source)));
  return { source, worldName: `hermes-tabs ${build}` };
}

async function assemble(host: Host): Promise<PowerParts> {
  const [rules, script] = await Promise.all([loadRules(host), loadPageScript(host)]);
  const { state, settings, grants, questions } = rules;
  const refs = new Refs(state);
  const tabs = new TabKeeper(host, grants, refs, new Openers(state), script);
  const writeGuard = new WriteGuard(host, tabs, state);
  tabs.created.on((tab) => applyDialogPolicy(rules, tab));
  questions.raised.on(({ tabId, origin }, takenDown) => {
    const tab = tabs.peek(tabId);
    if (!tab) return;
    void housekeeping(tab).showNotice({ kind: "question", origin });
    takenDown.addEventListener("abort", () => void housekeeping(tab).showNotice(null));
  });
  const isApprovedIn = (tabId: number, origin: string): boolean =>
    isApproved(new Permit(rules, undefined, tabId).situation(parseUrl(origin), "act"));
  for (const { changed } of [settings, grants]) changed.on(() => void dropFailure(writeGuard.lowerWhere(isApprovedIn)));
  const handOvers = new HandOvers(host, grants, tabs);
  return {
    ...rules,
    host,
    tabs,
    refs,
    writeGuard,
    handOvers,
    pause: new PersonsPause(rules.lasting),
    privacy: new Privacy({ ...rules, host, tabs, writeGuard }, state),
    meanwhiles: new Meanwhiles(tabs, grants),
    sightings: new Sightings(state, tabs),
    copies: new Copies(),
    typedSecrets: new TypedSecrets(state),
  };
}

/** Catches up with what happened while no worker ran. */
async function resume({ host, grants, writeGuard, handOvers }: PowerParts): Promise<void> {
  for (const { tabId, handedOver, picks } of grants.all()) {
    if (!(await host.tabs.get(tabId))) grants.remove(tabId);
    else if (handedOver !== undefined) void dropFailure(handOvers.join(tabId, { message: handedOver, pick: picks }));
  }
  void writeGuard.resume();
}

async function share({ host, settings, grants }: PowerParts, tabId: number): Promise<void> {
  const info = await host.tabs.get(tabId);
  if (!info) throw tabClosed(tabId);
  const url = parseUrl(info.url);
  if (!url || isRestricted(url, host.ownOrigins())) throw restrictedUrl();
  if (isBlocked(url, settings.current().blockedSites)) throw blockedSite();
  grants.stops.lift(originOf(url));
  grants.put({ ...grants.get(tabId), tabId, origins: [originOf(url)] });
}

/** A tab that was shared only for this is taken back unless the person presses Done. */
async function letPoint(parts: PowerParts, tabId: number, at: Point | undefined): Promise<void> {
  const { grants, handOvers, tabs } = parts;
  if (grants.isHandedOver(tabId)) return;
  const wasGranted = grants.get(tabId) !== undefined;
  if (!wasGranted) await share(parts, tabId);
  const tab = tabs.get(tabId);
  // A press of the agent's that is under way would count as a mark.
  const turn = new Call({ session: "" }, 0, {}, tab.clock);
  let done = Promise.resolve(false);
  await tab.queue
    .run(turn.progress, async () => {
      done = handOvers.join(tabId, { message: "", pick: true }, at);
    })
    .finally(() => turn.end());
  if ((await dropFailure(done)) || wasGranted) tab.rest();
  else await tabs.withdraw(tabId);
}

export async function createEngine(host: Host): Promise<Engine> {
  const parts = await assemble(host);
  const { settings, grants, tabs, questions, handOvers, pause } = parts;
  const films = new Films();
  const captures = new Captures(host, parts, tabs);
  const downloads = new Downloads(host.downloads, tabs, grants);
  const handlers = createHandlers({
    films,
    captures,
    images: new Images(),
    consoles: new Consoles(tabs),
    downloads,
    pdfs: new Pdfs(host.pdf, tabs, downloads),
    downloadFolder: host.downloads,
  });
  const driver = new CdpDriver(parts, handlers, films, topOfPage);
  const gate = new Gate(
    parts,
    (step) => driver.run(step),
    (session) => handOvers.takePointed(session).map((input) => ({ tool: takeMarks, input })),
  );
  const scrub = (text: string): string => parts.typedSecrets.scrub({ text }).text;
  const journal = new Journal(parts, host.journal, scrub);
  journal.follow(gate);
  witnessTabs(journal, parts, gate, driver);
  const recorder = new Recorder(parts);
  tabs.lost.on((tabId, reason) => {
    gate.abortWhere((call) => call.tabIds.has(tabId), reason);
    films.discardWhere((film) => film.tabId === tabId);
  });
  settings.changed.on(() => {
    if (!settings.current().enabled) for (const { tabId } of grants.all()) void dropFailure(tabs.haltScripts(tabId));
  });
  gate.stepEnded.on((step, { page }) => {
    if (page && step.tool.name !== "ask_user") handOvers.noteStep(page.tabId, step.effect === "read");
  });
  await resume(parts);

  return {
    call: async (call, signal) => parts.typedSecrets.scrub(await gate.call(call, signal)),
    record: ({ agentToo }, signal) =>
      recorder.record({ agentToo, isAgentActing: (tabId) => gate.isActingIn(tabId) }, signal),
    noteSecretParameters: (origin, names) => parts.addressSecrets.noteParameters(origin, names),
    stopRecording: () => recorder.end(),
    settings: () => viewSettings(settings.current()),
    async changeSettings(change, by, signal) {
      await settings.change(change, by, signal);
      return viewSettings(settings.current());
    },
    rulesAfterRestart: () => settings.rulesAfterRestart(),
    setCareful: (on) => settings.setCareful(on),
    async blockSiteOf(hostName) {
      const site = siteOfHost(hostName);
      await settings.change({ blockedSites: [...settings.current().blockedSites, site] }, "person");
      return site;
    },
    undoLoosening: () => settings.undoLoosening(),
    keepLoosening: () => settings.keepLoosening(),
    tabs: () => grants.all().map((grant) => ({ tabId: grant.tabId, owner: ownerOf(grant), session: grant.session })),
    share: (tabId) => share(parts, tabId),
    letPoint: (tabId, at) => letPoint(parts, tabId, at),
    withdraw: (tabId) => tabs.withdraw(tabId),
    async stop(tabId) {
      recorder.end();
      questions.dropLingering();
      if (tabId === undefined) {
        for (const session of grants.sessionsAtWork()) grants.stops.missedBy.add(session);
        gate.abortWhere(() => true, stopped());
      }
      await Promise.all((tabId === undefined ? grants.all() : [{ tabId }]).map((grant) => tabs.stop(grant.tabId)));
    },
    isPaused: () => pause.isOn,
    setPaused: (on) => pause.set(on),
    async endSession(session) {
      gate.abortWhere(
        (call) => call.session === session,
        new ToolError("tab_closed", { cause: "The session has ended.", next: "Navigate to start anew." }),
      );
      await Promise.all(grants.ownedBy(session).map(({ tabId }) => dropFailure(tabs.close(tabId))));
      grants.forgetLastUsed(session);
      grants.stops.missedBy.delete(session);
      captures.stop(session);
      parts.privateSites.forgetReader(session);
      films.discardWhere((film) => film.session === session);
    },
    journal,
    onChange(listener) {
      settings.changed.on(() => listener("settings"));
      grants.changed.on(() => listener("tabs"));
      pause.changed.on(() => listener("pause"));
    },
  };
}
