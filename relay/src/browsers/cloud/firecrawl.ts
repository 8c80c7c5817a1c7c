import { FirecrawlClient } from "firecrawl";
import type { VariableReader } from "../hosted/variables.ts";
import { PROVIDER_TIMEOUT_MS, type Provider } from "./provider.ts";

/** `ttl` ends even a busy session. */
const LONGEST_LIFE_S = 3_600;
/** Ends a session that the relay could not release. */
const IDLE_LIFE_S = 300;

export function createProvider(variables: VariableReader, key: string): Provider {
  const ttl = variables.seconds("FIRECRAWL_BROWSER_TTL", { min: 30, max: LONGEST_LIFE_S }) ?? LONGEST_LIFE_S;
  const client = new FirecrawlClient({
    apiKey: key,
    apiUrl: variables.baseUrl("FIRECRAWL_API_URL"),
    timeoutMs: PROVIDER_TIMEOUT_MS,
    // This SDK counts the first attempt too.
    maxRetries: 1,
  });
  return {
    title: "Firecrawl",
    dismissesDialogs: false,
    async create() {
      const { id, cdpUrl, liveViewUrl, error } = await client.browser({ ttl, activityTtl: Math.min(ttl, IDLE_LIFE_S) });
      if (!id) throw new Error(error ?? "no session in the reply");
      return { id, cdpUrl: cdpUrl ?? "", liveView: liveViewUrl };
    },
    async release(id) {
      const { success, error } = await client.deleteBrowser(id);
      if (success === false) throw new Error(error);
    },
  };
}
