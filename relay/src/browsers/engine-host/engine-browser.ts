import { readFile } from "node:fs/promises";
import { createEngine, systemClock } from "@hermes-tabs/engine";
import { failureReply, type ToolCall, type ToolReply } from "@hermes-tabs/shared-protocol";
import { readPdf } from "../../pdf/reader.ts";
import type { Browser, BrowserStatus } from "../browser.ts";
import { addressRefusal } from "../hosted/addresses.ts";
import { hostBrowser, type Surroundings } from "../hosted/hosted-browser.ts";
import { IdleSessions } from "../hosted/idle-sessions.ts";
import { JournalFolder, journalHandlers } from "../hosted/journal-folder.ts";
import { hostedStore } from "../hosted/store.ts";
import { sessionOptions } from "../hosted/variables.ts";
import { Places, type Routing } from "../sources/places.ts";
import { HostedTabs } from "./tabs.ts";

/** The extension's own engine, run in the relay on browsers that it reaches over CDP. */
export function engineBrowser(
  names: Pick<BrowserStatus, "id" | "backend" | "launched">,
  routing: Routing,
  { config, ownOrigins }: Surroundings,
): Promise<Browser> {
  return hostBrowser(async (notify) => {
    const { idleMs, allowPasswords, records } = sessionOptions(config);
    const videos = records ? new (await import("./session-videos.ts")).SessionVideos(config.home) : undefined;
    const places = new Places(routing);
    const tabs = new HostedTabs(places);
    const pageScript = await readFile(new URL("page.js", import.meta.url), "utf8");
    const engine = await createEngine({
      cdp: tabs,
      tabs,
      downloads: tabs.downloads,
      pdf: { run: readPdf },
      store: hostedStore(config.home),
      journal: new JournalFolder(config.home),
      pageScript: async () => pageScript,
      ownOrigins,
      allowPasswords,
      notify,
      clock: systemClock,
      takeNotices: (tabId) => tabs.find(tabId)?.lease.place.notices?.splice(0) ?? [],
      checkAddress(url, tabId) {
        const place = tabId === undefined ? undefined : tabs.find(tabId)?.lease.place;
        const refusal = addressRefusal(url, place?.reachesPrivate ?? routing.opensPrivate);
        if (refusal) throw refusal;
      },
    });
    const sessions = new IdleSessions(idleMs, async (session) => {
      await videos?.finish(session);
      await places.release(session);
      await engine.endSession(session);
    });

    async function call(toolCall: ToolCall, signal: AbortSignal): Promise<ToolReply> {
      const { session, wording } = toolCall;
      const earlierLoss = places.takeLoss(session);
      if (earlierLoss) return failureReply(earlierLoss, wording);
      const reply = await engine.call(toolCall, signal);
      const tab = reply.page && tabs.find(reply.page.tabId);
      if (tab) videos?.show(tab);
      // The engine sees only that a tab has closed; the browser that held it knows why.
      const loss = reply.error && places.takeLoss(session);
      return loss ? failureReply(loss, wording) : reply;
    }

    return {
      status() {
        const views = new Map<string, string | undefined>();
        for (const { session, place } of places.leases()) views.set(session, views.get(session) ?? place.liveView);
        const { name, problem } = routing.main;
        const listed = Array.from(views, ([session, liveView]) => ({ session, liveView }));
        return { ...names, name, connected: !problem, problem, sessions: listed };
      },
      handlers: {
        ...journalHandlers(engine.journal),
        async record(options, signal) {
          const recording = engine.record(options, signal);
          // A session in which only the person works is not idle.
          await Promise.all([
            recording,
            ...Array.from(places.leases(), ({ session }) => sessions.during(session, () => recording)),
          ]);
          return {};
        },
        async stopRecording() {
          engine.stopRecording();
          return {};
        },
        readSettings: async () => engine.settings(),
        changeSettings: ({ change }, signal) => engine.changeSettings(change, "admin", signal),
        call: (toolCall, signal) => sessions.during(toolCall.session, () => call(toolCall, signal)),
      },
      async close() {
        await sessions.endAll();
        await places.close();
        await engine.journal.close();
      },
    };
  });
}
