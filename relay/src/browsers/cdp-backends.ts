import { once } from "node:events";
import { connect } from "node:net";
import { isLoopbackHost } from "@hermes-tabs/shared-protocol";
import { say } from "../terminal.ts";
import type { Browser } from "./browser.ts";
import type { ProviderEntry } from "./cloud/catalog.ts";
import { cloudSource } from "./cloud/cloud-source.ts";
import { engineBrowser } from "./engine-host/engine-browser.ts";
import type { Surroundings } from "./hosted/hosted-browser.ts";
import { VariableReader } from "./hosted/variables.ts";
import { JoinedSource, parseEndpoint } from "./sources/joined-source.ts";
import { LocalSource } from "./sources/local-source.ts";
import type { Source } from "./sources/source.ts";

const USUAL_PORT = 9222;

/** Closes the source if the browser around it cannot be made, or it would keep the process alive. */
function over(main: Source, backend: string, around: Surroundings): Promise<Browser> {
  const names = { id: backend, backend, launched: main instanceof LocalSource };
  return engineBrowser(names, { main, opensPrivate: true }, around).catch(async (error: unknown) => {
    await main.close();
    throw error;
  });
}

export async function localBrowser(around: Surroundings): Promise<Browser> {
  const source = new LocalSource(around.config);
  await source.start();
  return over(source, "local", around);
}

async function listens({ hostname, port }: URL): Promise<boolean> {
  const socket = connect(Number(port), hostname.replace(/^\[|\]$/g, ""));
  const connected = await once(socket, "connect").catch(() => undefined);
  socket.destroy();
  return connected !== undefined;
}

/** Launches a browser only for the usual port of this machine: any other address names one that should be there. */
export async function sourceAt(
  typed: string | undefined,
  { config }: Pick<Surroundings, "config">,
  usualPort: number = USUAL_PORT,
): Promise<JoinedSource | LocalSource> {
  const endpoint = parseEndpoint(typed ?? String(usualPort));
  const isUsual = isLoopbackHost(endpoint.hostname) && endpoint.port === String(usualPort) && endpoint.pathname === "/";
  if (!isUsual || (await listens(endpoint))) return new JoinedSource(endpoint);
  say(`Nothing listens on ${endpoint.host}. Launching a browser there.`);
  const headed = { ...config, env: { AGENT_BROWSER_HEADED: "true", ...config.env } };
  const launched = new LocalSource(headed, [`--remote-debugging-port=${usualPort}`]);
  await launched.start();
  return launched;
}

/** An endpoint that is down is an error for `connect`, but only a warning for `start`: a fleet may come up later. */
export async function joinedBrowser(
  typed: string | undefined,
  ifDown: "fail" | "warn",
  around: Surroundings,
): Promise<Browser> {
  const source = await sourceAt(typed, around);
  try {
    if (source instanceof JoinedSource) await source.probe();
  } catch (error) {
    if (ifDown === "fail" || !source.problem) {
      await source.close();
      throw error;
    }
    say(source.problem);
  }
  return over(source, "cdp", around);
}

export async function cloudBrowser(entry: ProviderEntry, around: Surroundings): Promise<Browser> {
  const variables = new VariableReader(around.config.env);
  const autoLocal = variables.flag("HERMES_TABS_AUTO_LOCAL_FOR_PRIVATE_URLS", true);
  const allowPrivate = variables.flag("HERMES_TABS_ALLOW_PRIVATE_URLS", false);
  const routing = {
    main: await cloudSource(entry, around.config, allowPrivate),
    local: autoLocal ? new LocalSource(around.config) : undefined,
    opensPrivate: autoLocal || allowPrivate,
  };
  return engineBrowser({ id: entry.backend, backend: entry.backend }, routing, around);
}
