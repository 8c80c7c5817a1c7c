import { join } from "node:path";
import { messageOf, quote } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { say } from "../terminal.ts";
import type { Browser } from "./browser.ts";
import { PROVIDERS } from "./cloud/catalog.ts";
import { leftoversIn } from "./cloud/ledger.ts";
import type { Surroundings } from "./hosted/hosted-browser.ts";

interface BackendEntry {
  name: string;
  /** The variable without which it cannot run. */
  needs?: string;
  open(around: Surroundings): Promise<Browser>;
}

const overCdp = (): Promise<typeof import("./cdp-backends.ts")> => import("./cdp-backends.ts");

/** In the order in which `auto` prefers them. Each is loaded only when it is chosen. */
const BACKENDS: readonly BackendEntry[] = [
  {
    name: "camofox",
    needs: "CAMOFOX_URL",
    open: async (around) => (await import("./camofox/browser.ts")).camofoxBrowser(around),
  },
  {
    name: "cdp",
    open: async (around) => (await overCdp()).joinedBrowser(around.config.cdpUrl, "warn", around),
  },
  ...PROVIDERS.map(
    (entry): BackendEntry => ({
      name: entry.backend,
      needs: entry.keyVariable,
      open: async (around) => (await overCdp()).cloudBrowser(entry, around),
    }),
  ),
  { name: "local", open: async (around) => (await overCdp()).localBrowser(around) },
];

/** The flag or variable that sets a backend up, if that is given. */
function setUpBy({ name, needs }: BackendEntry, { env, cdpUrl }: Config): string | undefined {
  return name === "cdp" ? cdpUrl && "--cdp-url" : needs && env[needs] && needs;
}

/** None for the extension. Throws a `Failure` for one that is unknown or cannot run. */
export function chooseBackend(config: Config): BackendEntry | undefined {
  if (config.backend === "extension") return undefined;
  if (config.backend === "auto") return BACKENDS.find((backend) => setUpBy(backend, config)) ?? BACKENDS.at(-1);
  const named = BACKENDS.find(({ name }) => name === config.backend.replace(/[_ ]/, "-"));
  if (named?.needs && !config.env[named.needs]) {
    throw new Failure(
      `${named.needs} is not set, and the ${named.name} backend needs it. Export it, or add it to ${join(config.home, ".env")}.`,
    );
  }
  if (named) return named;
  const names = ["extension", ...BACKENDS.map(({ name }) => name), "auto"].join(", ");
  throw new Failure(`There is no backend ${quote(config.backend, 40)}. Set --backend to one of: ${names}.`);
}

/** Whatever backend runs now, a crashed relay's paid sessions must end. */
function releaseAfterCrash(config: Config): void {
  const left = leftoversIn(config.home);
  for (const entry of PROVIDERS) {
    const leftovers = left.filter(({ backend }) => backend === entry.backend);
    if (leftovers.length === 0) continue;
    import("./cloud/cloud-source.ts")
      .then(({ releaseLeftovers }) => releaseLeftovers(entry, leftovers, config))
      .catch((error: unknown) => say(messageOf(error)));
  }
}

/** The browser that `--backend` names; none for the extension, which dials in by itself. */
export async function openBackend(around: Surroundings): Promise<Browser | undefined> {
  const { config } = around;
  const chosen = chooseBackend(config);
  releaseAfterCrash(config);
  if (chosen) say(`Backend: ${chosen.name}.`);
  const unused = BACKENDS.flatMap((backend) => (backend !== chosen && setUpBy(backend, config)) || []);
  if (unused.length > 0) {
    const advice =
      config.backend === "auto" ? "" : " With --backend auto, pages open on the first backend that is set up.";
    say(`Set but unused: ${unused.join(", ")}.${advice}`);
  }
  return chosen?.open(around);
}
