import { Call, SettingsKeeper } from "@hermes-tabs/engine";
import {
  failureReply,
  type ToolCall,
  ToolError,
  type ToolReply,
  validateCall,
  viewSettings,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { say } from "../../terminal.ts";
import type { Browser, BrowserStatus } from "../browser.ts";
import { hostBrowser, type Surroundings } from "../hosted/hosted-browser.ts";
import { IdleSessions } from "../hosted/idle-sessions.ts";
import { hostedStore } from "../hosted/store.ts";
import { sessionOptions, VariableReader } from "../hosted/variables.ts";
import { CamofoxClient } from "./client.ts";
import { runStep } from "./gate.ts";
import { camofoxOptions } from "./options.ts";
import { camofoxRules } from "./rules.ts";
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
  const novncPort = (await ask("/vnc/status").catch(() => undefined))?.novncPort;
  return novncPort ? `${host}:${novncPort}/vnc.html` : undefined;
}

export function camofoxBrowser({ config, ownOrigins }: Surroundings): Promise<Browser> {
  return hostBrowser(async (notify) => {
    const baseUrl = new VariableReader(config.env).baseUrl("CAMOFOX_URL") ?? "";
    const client = new CamofoxClient(baseUrl, config.env.CAMOFOX_ACCESS_KEY ?? config.env.CAMOFOX_API_KEY);
    const options = camofoxOptions(config);
    const { idleMs, allowPasswords, records } = sessionOptions(config);
    if (records) say("Camofox sessions cannot be recorded, so HERMES_TABS_RECORD_SESSIONS has no effect.");
    const keeper = await SettingsKeeper.load({ store: hostedStore(config.home), notify });
    const rules = camofoxRules(keeper, options, ownOrigins, allowPasswords);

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

    async function call({ session: name, tool, input }: ToolCall, signal: AbortSignal): Promise<ToolReply> {
      const session = open.get(name) ?? new CamofoxSession(client, options.identityOf(name), () => ++lastTabId);
      open.set(name, session);
      const running = new Call(name, 0);
      const giveUp = (): void =>
        running.abort(new ToolError("timeout", { cause: "The call was given up.", next: "Call again." }));
      signal.addEventListener("abort", giveUp);
      try {
        return await runStep({ client, rules, session, signal: running.signal }, running, validateCall(tool, input));
      } catch (error) {
        return failureReply(error);
      } finally {
        signal.removeEventListener("abort", giveUp);
        running.end();
      }
    }

    return {
      status: () => ({
        id: "camofox",
        name: "Camofox",
        backend: "camofox",
        ...server,
        sessions: Array.from(open.keys(), (session) => ({ session })),
      }),
      handlers: {
        call: (toolCall, signal) => sessions.during(toolCall.session, () => call(toolCall, signal)),
        readSettings: async () => viewSettings(keeper.current()),
        async changeSettings({ change }) {
          await keeper.change(change, "admin");
          return viewSettings(keeper.current());
        },
      },
      async close() {
        clearInterval(watch);
        await sessions.endAll();
      },
    };
  });
}
