import { Gate, Journal, loadRules, systemClock } from "@hermes-tabs/engine";
import { dropFailure, viewSettings } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { say } from "../../terminal.ts";
import type { Browser, BrowserStatus } from "../browser.ts";
import { addressRefusal } from "../hosted/addresses.ts";
import { hostBrowser, type Surroundings } from "../hosted/hosted-browser.ts";
import { IdleSessions } from "../hosted/idle-sessions.ts";
import { JournalFolder, journalHandlers } from "../hosted/journal-folder.ts";
import { hostedStore } from "../hosted/store.ts";
import { sessionOptions, VariableReader } from "../hosted/variables.ts";
import { CamofoxClient } from "./client.ts";
import { drive } from "./driver.ts";
import { camofoxOptions } from "./options.ts";

import { CamofoxSession } from "./session.ts";

const PROBE_INTERVAL_MS = 5_000;

const portsSchema = z.object({ vncPort: z.number().optional(), novncPort: z.number().optional() });

/** Resolves if the server is up, with its VNC address if it has one. Some releases name the port in `/health`. */
async function probe(client: CamofoxClient): Promise<string | undefined> {
  const ask = (path: string): Promise<z.infer<typeof portsSchema>> =>
    client.json({ method: "GET", path, signal: AbortSignal.timeout(PROBE_INTERVAL_MS) }, portsSchema);
  const { vncPort } = await ask("/health");
  const host = `http://${new URL(client.baseUrl).hostname}`;
  if (vncPort) return `${host}:${vncPort}`;
  const novncPort = (await dropFailure(ask("/vnc/status")))?.novncPort;
  return novncPort ? `${host}:${novncPort}/vnc.html` : undefined;
}

export function camofoxBrowser({ config, ownOrigins }: Surroundings): Promise<Browser> {
  return hostBrowser(async (notify) => {
    const baseUrl = new VariableReader(config.env).baseUrl("CAMOFOX_URL") ?? "";
    const client = new CamofoxClient(baseUrl, config.env.CAMOFOX_ACCESS_KEY ?? config.env.CAMOFOX_API_KEY);
    const options = camofoxOptions(config);
    const { idleMs, allowPasswords, records } = sessionOptions(config);
    if (records) say("Camofox sessions cannot be recorded, so HERMES_TABS_RECORD_SESSIONS has no effect.");
    const rules = await loadRules({
      clock: systemClock,
      store: hostedStore(config.home),
      notify,
      ownOrigins,
      allowPasswords,
      checkAddress(url) {
        const refusal = addressRefusal(url, true);
        if (refusal) throw refusal;
      },
    });
    const problem = `Camofox does not answer at ${new URL(baseUrl).host}. Start it, or check CAMOFOX_URL.`;
    let server: Pick<BrowserStatus, "connected" | "liveView" | "problem"> = { connected: false };
    const refresh = async (): Promise<void> => {
      server = await probe(client).then(
        (liveView) => ({ connected: true, liveView }),
        () => ({ connected: false, problem }),
      );
    };
    await refresh();
    if (!server.connected) say(problem);
    const watch = setInterval(refresh, PROBE_INTERVAL_MS).unref();

    let lastTabId = 0;
    const open = new Map<string, CamofoxSession>();
    const sessions = new IdleSessions(idleMs, async (name) => {
      await open.get(name)?.end();
      open.delete(name);
    });

    const gate = new Gate(rules, (step) => {
      const name = step.call.session;
      const session = open.get(name) ?? new CamofoxSession(client, options.identityOf(name), () => ++lastTabId);
      open.set(name, session);
      return drive({ step, client, options, session, conceal: (text) => rules.addressSecrets.hide({ text }).text });
    });

    const journal = new Journal(rules, new JournalFolder(config.home));
    journal.follow(gate);

    return {
      status: () => ({
        id: "camofox",
        name: "Camofox",
        backend: "camofox",
        ...server,
        sessions: Array.from(open.keys(), (session) => ({ session })),
      }),
      handlers: {
        ...journalHandlers(journal),
        call: (toolCall, signal) => sessions.during(toolCall.session, () => gate.call(toolCall, signal)),
        readSettings: async () => viewSettings(rules.settings.current()),
        async changeSettings({ change }) {
          await rules.settings.change(change, "admin");
          return viewSettings(rules.settings.current());
        },
      },
      async close() {
        clearInterval(watch);
        await sessions.endAll();
        await journal.close();
      },
    };
  });
}
