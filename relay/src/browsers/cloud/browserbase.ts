import { Browserbase } from "@browserbasehq/sdk";
import type { VariableReader } from "../hosted/variables.ts";
import { type CloudSession, PROVIDER_TIMEOUT_MS, type Provider, statusOf } from "./provider.ts";

/** In the order in which they are given up when the plan does not cover them. */
const PAID_FEATURES = [
  { feature: "keepAlive", title: "keep-alive", variable: "BROWSERBASE_KEEP_ALIVE" },
  { feature: "proxies", title: "proxies", variable: "BROWSERBASE_PROXIES" },
] as const;

export function createProvider(variables: VariableReader, key: string): Provider {
  const projectId = variables.text("BROWSERBASE_PROJECT_ID");
  const wanted = PAID_FEATURES.filter(({ variable }) => variables.flag(variable, true));
  const options = {
    projectId,
    api_timeout: variables.seconds("BROWSERBASE_SESSION_TIMEOUT", { min: 60, max: 21_600 }),
    ...(variables.flag("BROWSERBASE_ADVANCED_STEALTH", false) && { browserSettings: { verified: true } }),
  };
  // When this variable is set, the SDK prints each request and reply, the key and the signed address included.
  if (process.env.DEBUG === "true") delete process.env.DEBUG;
  const { sessions } = new Browserbase({
    apiKey: key,
    baseURL: variables.baseUrl("BROWSERBASE_BASE_URL"),
    timeout: PROVIDER_TIMEOUT_MS,
    // A request that timed out may have made a session; sending it again would make one that nobody releases.
    maxRetries: 0,
  });

  async function create(features: typeof wanted, notices: string[]): Promise<CloudSession> {
    try {
      const flags = Object.fromEntries(features.map(({ feature }) => [feature, true]));
      const { id, connectUrl } = await sessions.create({ ...options, ...flags });
      return { id, cdpUrl: connectUrl, notices };
    } catch (error) {
      const [dropped, ...rest] = features;
      if (statusOf(error) !== 402 || !dropped) throw error;
      return create(rest, [...notices, `Browserbase answered 402, so this session runs without ${dropped.title}.`]);
    }
  }

  return {
    title: "Browserbase",
    dismissesDialogs: true,
    downloadPath: "downloads",
    create: () => create(wanted, []),
    liveView: async (id) => (await sessions.debug(id, { timeout: 5_000 })).debuggerFullscreenUrl,
    async release(id) {
      await sessions.update(id, { status: "REQUEST_RELEASE", projectId });
    },
  };
}
