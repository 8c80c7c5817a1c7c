import type { VariableReader } from "../hosted/variables.ts";
import type { Provider } from "./provider.ts";

export interface ProviderEntry {
  backend: string;
  keyVariable: string;
  /** The SDKs are large, so each is loaded only when it is used. */
  load(): Promise<{ createProvider(variables: VariableReader, key: string): Provider }>;
}

/** In the order in which `--backend auto` prefers them. */
export const PROVIDERS: readonly ProviderEntry[] = [
  { backend: "browserbase", keyVariable: "BROWSERBASE_API_KEY", load: () => import("./browserbase.ts") },
  { backend: "browser-use", keyVariable: "BROWSER_USE_API_KEY", load: () => import("./browser-use.ts") },
  { backend: "firecrawl", keyVariable: "FIRECRAWL_API_KEY", load: () => import("./firecrawl.ts") },
];
