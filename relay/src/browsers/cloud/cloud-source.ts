import { dropFailure, ToolError } from "@hermes-tabs/shared-protocol";
import type { Config } from "../../home/config.ts";
import { say } from "../../terminal.ts";
import type { CdpConnection } from "../cdp/connection.ts";
import { connectTo } from "../cdp/socket.ts";
import { VariableReader } from "../hosted/variables.ts";
import { guardBrowser } from "../sources/request-guard.ts";
import { type Place, type Source, TABS_ARE_GONE } from "../sources/source.ts";
import { Account } from "./account.ts";
import type { ProviderEntry } from "./catalog.ts";
import { Ledger, type LedgerEntry } from "./ledger.ts";

/** Only for a provider whose key is set. */
async function openAccount(entry: ProviderEntry, { env }: Config): Promise<Account> {
  const key = env[entry.keyVariable] ?? "";
  return new Account((await entry.load()).createProvider(new VariableReader(env), key), entry, key);
}

/** Releases the sessions of a relay that crashed. */
export async function releaseLeftovers(entry: ProviderEntry, leftovers: LedgerEntry[], config: Config): Promise<void> {
  const what = `${leftovers.length} ${entry.backend} session(s) that an earlier run left`;
  if (!config.env[entry.keyVariable]) return say(`Set ${entry.keyVariable} to release ${what}.`);
  say(`Releasing ${what}.`);
  const account = await openAccount(entry, config);
  await Promise.all(leftovers.map((leftover) => account.release(leftover)));
}

/** One paid browser for each session. It keeps the browser's own context, which has the proxy and the stealth. */
export async function cloudSource(entry: ProviderEntry, config: Config, reachesPrivate: boolean): Promise<Source> {
  const account = await openAccount(entry, config);
  const { provider } = account;
  const ledger = new Ledger(config.home, entry.backend);

  function lost(reason: string): ToolError {
    return new ToolError("backend_error", {
      cause: `Cloud provider error: the ${provider.title} session expired or lost its connection${reason && ` (${account.reasonOf(reason)})`}. ${TABS_ARE_GONE}`,
      next: "Navigate again to start a new session.",
    });
  }

  async function open(): Promise<Place> {
    const { id, cdpUrl, liveView, notices } = await provider.create().catch((error: unknown) => {
      throw account.failure("gave no browser", error);
    });
    let record: LedgerEntry = { id, strike: () => {} };
    let connection: CdpConnection | undefined;
    const release = (): Promise<void> => {
      connection?.close();
      return account.release(record);
    };
    try {
      record = ledger.add(id);
      // A session works without its live view.
      const askedView = dropFailure(provider.liveView?.(id));
      connection = await connectTo(new URL(cdpUrl));
      await guardBrowser(connection, reachesPrivate);
      for (const notice of notices ?? []) say(notice);
      const { dismissesDialogs, downloadPath } = provider;
      const view = liveView ?? (await askedView);
      return { connection, reachesPrivate, dismissesDialogs, downloadPath, liveView: view, notices, lost, release };
    } catch (error) {
      await release();
      throw account.failure("gave a browser that cannot be reached", error);
    }
  }

  return { name: provider.title, open, close: () => account.close() };
}
