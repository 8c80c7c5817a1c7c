import { ToolError } from "@hermes-tabs/shared-protocol";
import { say } from "../../terminal.ts";
import { reasonOf } from "../hosted/reasons.ts";
import type { ProviderEntry } from "./catalog.ts";
import type { LedgerEntry } from "./ledger.ts";
import { type Provider, statusOf } from "./provider.ts";

const RETRY_RELEASE_MS = 2_000;
const LONGEST_RETRY_MS = 300_000;
/** What providers answer for a session that has ended already. */
const ALREADY_ENDED = [400, 404, 409, 410];

function nextStep(status: number | undefined, keyVariable: string): string {
  if (status === 401 || status === 403) return `Ask the user to check ${keyVariable} and restart the relay.`;
  if (status === 402) return "Ask the user to check the account's plan and credit.";
  if (status === 429) return "The account has too many sessions or requests. Wait a minute, then try again.";
  if (status && status < 500) return "Ask the user to check this provider's variables.";
  return "Try again shortly, or ask the user to check the provider's status and address.";
}

/** A provider with its key: words its failures without giving the key away, and sees each release through. */
export class Account {
  readonly provider: Provider;
  readonly #keyVariable: string;
  readonly #key: string;
  readonly #retries = new Map<LedgerEntry, NodeJS.Timeout>();

  constructor(provider: Provider, { keyVariable }: ProviderEntry, key: string) {
    this.provider = provider;
    this.#keyVariable = keyVariable;
    this.#key = key;
  }

  failure(what: string, error: unknown): ToolError {
    const status = statusOf(error);
    return new ToolError("backend_error", {
      cause: `Cloud provider error: ${this.provider.title} ${what}${status ? ` (HTTP ${status})` : ""}: ${this.reasonOf(error)}.`,
      next: nextStep(status, this.#keyVariable),
    });
  }

  reasonOf(error: unknown): string {
    return reasonOf(error, this.#key);
  }

  /** Never rejects. A release that fails stays in the ledger, and is tried again until it works. */
  async release(entry: LedgerEntry, retryMs: number = RETRY_RELEASE_MS): Promise<void> {
    clearTimeout(this.#retries.get(entry));
    this.#retries.delete(entry);
    try {
      await this.provider.release(entry.id);
    } catch (error) {
      if (!ALREADY_ENDED.includes(statusOf(error) ?? 0)) {
        say(`${this.failure(`did not release session ${entry.id}`, error).explanation.cause} Trying again.`);
        const retry = (): Promise<void> => this.release(entry, Math.min(retryMs * 2, LONGEST_RETRY_MS));
        this.#retries.set(entry, setTimeout(retry, retryMs).unref());
        return;
      }
    }
    entry.strike();
  }

  /** One last try for each release that has failed so far. */
  async close(): Promise<void> {
    await Promise.all([...this.#retries.keys()].map((entry) => this.release(entry)));
  }
}
