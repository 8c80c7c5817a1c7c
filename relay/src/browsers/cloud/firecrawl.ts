import { FirecrawlClient } from "firecrawl";
import type { VariableReader } from "../hosted/variables.ts";
import { PROVIDER_TIMEOUT_MS, type Provider } from "./provider.ts";

export function createProvider(variables: VariableReader, key: string): Provider {
  const ttl = variables.seconds("FIRECRAWL_BROWSER_TTL", { min: 30, max: 3_600 }) ?? 300;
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
      const { id, cdpUrl, liveViewUrl, error } = await client.browser({ ttl });
      if (!id) throw new Error(error ?? "no session in the reply");
      return { id, cdpUrl: cdpUrl ?? "", liveView: liveViewUrl };
    },
    async release(id) {
      const { success, error } = await client.deleteBrowser(id);
      if (success === false) throw new Error(error);
    },
  };
}
