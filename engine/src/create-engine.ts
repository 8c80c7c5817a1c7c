import { parseUrl, ToolError, viewSettings } from "@hermes-tabs/shared-protocol";
import type { Engine } from "./api.ts";
import type { Host } from "./base/ports.ts";
import { ignoreFailure } from "./base/waiting.ts";
import type { PageScript } from "./browser/tab.ts";
import { TabKeeper, tabClosed } from "./browser/tab-keeper.ts";
import { applyDialogPolicy } from "./gate/dialog-policy.ts";
import { Gate } from "./gate/gate.ts";
import { HandOvers } from "./gate/hand-overs.ts";
import { standingPermit } from "./gate/permit.ts";
import { Questions } from "./gate/questions.ts";
import { ScriptGuard } from "./gate/script-guard.ts";
import { blockedSite, restrictedUrl, stopped } from "./policy/refusals.ts";
import { isBlocked, isRestricted, originOf } from "./policy/urls.ts";
import { isApproved } from "./policy/verdict.ts";
import { Recorder } from "./recording/recorder.ts";
import type { Services } from "./services.ts";
import { ActivityLog } from "./state/activity-log.ts";
import { Grants } from "./state/grants.ts";
import { Refs } from "./state/refs.ts";
import { SessionState } from "./state/session-state.ts";
import { SettingsKeeper } from "./state/settings-keeper.ts";
import { TypedSecrets } from "./state/typed-secrets.ts";
import { Films } from "./steps/capture/films.ts";
import { Images } from "./steps/capture/images.ts";
import { Logs } from "./steps/logs/logs.ts";
import { HANDLERS } from "./tools/handlers.ts";
import { ownerOf } from "./tools/tabs.ts";

async function loadPageScript(host: Host): Promise<PageScript> {
  const source = await host.pageScript();
  const [build] = new Uint32Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(source)));
  return { source, worldName: `hermes-tabs ${build}` };
}

async function assemble(host: Host, state: SessionState): Promise<Services> {
  const [settings, script] = await Promise.all([SettingsKeeper.load(host), loadPageScript(host)]);
  const grants = new Grants(state);
  const refs = new Refs(state);
  const tabs = new TabKeeper(host, grants, refs, script);
  const services: Services = {
    host,
    settings,
    grants,
    refs,
    tabs,
    questions: new Questions(host, settings, grants, tabs),
    handOvers: new HandOvers(host, grants, tabs),
    typedSecrets: new TypedSecrets(state),
    scriptGuard: new ScriptGuard(host, tabs, state),
    logs: new Logs(tabs, grants, () => services),
    media: { images: new Images(), films: new Films() },
    openings: new Map(),
  };
  tabs.created.on((tab) => applyDialogPolicy(services, tab));
  tabs.lost.on((tabId) => services.media.films.discardWhere((film) => film.tabId === tabId));
  const lowerGuards = (): void =>
    void ignoreFailure(
      services.scriptGuard.lowerWhere((tabId, origin) =>
        isApproved(standingPermit(services, tabId).situation(parseUrl(origin), "act")),
      ),
    );
  settings.changed.on(lowerGuards);
  grants.changed.on(lowerGuards);
  return services;
}

/** Catches up with what happened while no worker ran. */
async function resume({ host, grants, scriptGuard, handOvers }: Services): Promise<void> {
  for (const { tabId, handedOver } of grants.all()) {
    if (!(await host.tabs.get(tabId))) grants.remove(tabId);
    else if (handedOver !== undefined) void ignoreFailure(handOvers.join(tabId, handedOver));
  }
  void scriptGuard.resume();
}

async function share({ host, settings, grants }: Services, tabId: number): Promise<void> {
  const info = await host.tabs.get(tabId);
  if (!info) throw tabClosed(tabId);
  const url = parseUrl(info.url);
  if (!url || isRestricted(url, host.ownOrigins())) throw restrictedUrl();
  if (isBlocked(url, settings.current().blockedSites)) throw blockedSite();
  grants.clearStopped(originOf(url));
  grants.put({ ...grants.get(tabId), tabId, origins: [originOf(url)] });
}

export async function createEngine(host: Host): Promise<Engine> {
  const state = await SessionState.load(host.store.session);
  const services = await assemble(host, state);
  const { settings, grants, tabs } = services;
  const activity = new ActivityLog(state);
  const gate = new Gate(services, HANDLERS, activity);
  const recorder = new Recorder(services);
  await resume(services);
  return {
    call: async (call, signal) => services.typedSecrets.scrub(await gate.call(call, signal)),
    record: ({ agentToo }, signal) =>
      recorder.record({ agentToo, isAgentActing: (tabId) => gate.isActingIn(tabId) }, signal),
    stopRecording: () => recorder.end(),
    settings: () => viewSettings(settings.current()),
    async changeSettings(change, by, signal) {
      await settings.change(change, by, signal);
      return viewSettings(settings.current());
    },
    undoLoosening: () => settings.undoLoosening(),
    tabs: () => grants.all().map((grant) => ({ tabId: grant.tabId, owner: ownerOf(grant) })),
    share: (tabId) => share(services, tabId),
    withdraw: (tabId) => tabs.withdraw(tabId),
    async stop(tabId) {
      recorder.end();
      if (tabId === undefined) gate.abortWhere(() => true, stopped());
      await Promise.all((tabId === undefined ? grants.all() : [{ tabId }]).map((grant) => tabs.stop(grant.tabId)));
    },
    async endSession(session) {
      gate.abortWhere(
        (call) => call.session === session,
        new ToolError("tab_closed", { cause: "The session has ended.", next: "Navigate to start anew." }),
      );
      await Promise.all(grants.ownedBy(session).map(({ tabId }) => ignoreFailure(tabs.close(tabId))));
      grants.setLastUsed(session, undefined);
      services.logs.captures.stop(session);
      services.media.films.discardWhere((film) => film.session === session);
    },
    activity: () => activity.entries,
    onChange(listener) {
      settings.changed.on(() => listener("settings"));
      grants.changed.on(() => listener("tabs"));
      activity.changed.on(() => listener("activity"));
    },
  };
}
