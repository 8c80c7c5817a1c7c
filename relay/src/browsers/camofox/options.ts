import { createHash, randomUUID } from "node:crypto";
import { isLoopbackHost } from "@hermes-tabs/shared-protocol";
import type { Config } from "../../home/config.ts";
import { VariableReader } from "../hosted/variables.ts";

/** Camofox keeps cookies by `userId`, and groups tabs by `sessionKey`. */
export interface Identity {
  userId: string;
  sessionKey: string;
  /** What may be destroyed at the session's end: all, the tabs that we opened, or nothing. */
  owns: "identity" | "tabs" | "nothing";
  adoptsTab: boolean;
}

export interface CamofoxOptions {
  identityOf(session: string): Identity;
  /** An address as the server has to be told it. */
  outward(url: URL): URL;
  /** An address that the server reports, as the rules have to judge it. */
  inward(url: URL): URL;
}

function withHost(url: URL, hostname: string): URL {
  return Object.assign(new URL(url), { hostname });
}

export function camofoxOptions({ env, home }: Pick<Config, "env" | "home">): CamofoxOptions {
  const variables = new VariableReader(env);
  const managed = variables.flag("CAMOFOX_MANAGED_PERSISTENCE", false);
  const adoptsTab = variables.flag("CAMOFOX_ADOPT_EXISTING_TAB", false);
  const rewrites = variables.flag("CAMOFOX_REWRITE_LOOPBACK_URLS", false);
  const alias = env.CAMOFOX_LOOPBACK_HOST_ALIAS?.toLowerCase() ?? "host.docker.internal";
  return {
    identityOf(session) {
      const sessionKey = env.CAMOFOX_SESSION_KEY ?? session;
      if (env.CAMOFOX_USER_ID) return { userId: env.CAMOFOX_USER_ID, sessionKey, owns: "nothing", adoptsTab };
      if (!managed) return { userId: `hermes-tabs-${randomUUID()}`, sessionKey, owns: "identity", adoptsTab: false };
      const digest = createHash("sha256")
        .update(JSON.stringify([home, session]))
        .digest("hex");
      return { userId: `hermes-tabs-${digest.slice(0, 24)}`, sessionKey, owns: "tabs", adoptsTab };
    },
    outward: (url) => (rewrites && isLoopbackHost(url.hostname) ? withHost(url, alias) : url),
    inward: (url) => (rewrites && url.hostname === alias ? withHost(url, "localhost") : url),
  };
}
