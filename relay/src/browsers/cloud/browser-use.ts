import { BrowserUse } from "browser-use-sdk/v3";
import type { VariableReader } from "../hosted/variables.ts";
import { PROVIDER_TIMEOUT_MS, type Provider } from "./provider.ts";

export function createProvider(variables: VariableReader, key: string): Provider {
  const { browsers } = new BrowserUse({
    apiKey: key,
    // Without this, the SDK would pay from a wallet that it finds in the environment.
    x402PrivateKey: "",
    baseUrl: variables.baseUrl("BROWSER_USE_BASE_URL"),
    timeout: PROVIDER_TIMEOUT_MS,
    maxRetries: 0,
  });
  return {
    title: "Browser Use",
    dismissesDialogs: false,
    async create() {
      const { id, cdpUrl, liveUrl } = await browsers.create();
      return { id, cdpUrl: cdpUrl ?? "", liveView: liveUrl ?? undefined };
    },
    async release(id) {
      await browsers.stop(id);
    },
  };
}
