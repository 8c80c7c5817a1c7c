import { quote, ToolError } from "@hermes-tabs/shared-protocol";

/** At the third failed load in a row, Camofox destroys the session, with all its tabs and logins. */
const SAFE_FAILURES = 2;

/** Keeps a session from that third failure. */
export class LoadStreak {
  readonly #loadedOrigins = new Set<string>();
  #failures = 0;

  async load<Value>(url: URL, send: () => Promise<Value>): Promise<Value> {
    const known = [...this.#loadedOrigins].at(-1);
    if (known && this.#failures >= SAFE_FAILURES && !this.#loadedOrigins.has(url.origin)) {
      throw new ToolError("navigation_failed", {
        cause:
          "Two pages in a row have failed to load, and at a third Camofox would close all your tabs. Nothing was sent.",
        next: `First open a site that has worked, such as ${quote(known)}.`,
      });
    }
    try {
      const value = await send();
      this.#failures = 0;
      this.#loadedOrigins.add(url.origin);
      return value;
    } catch (error) {
      this.#failures++;
      this.#loadedOrigins.delete(url.origin);
      throw error;
    }
  }
}
