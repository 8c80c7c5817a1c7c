import { EventEmitter, once } from "node:events";
import { type BrowserEvent, dropFailure, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { KnownBrowsers } from "../home/known-browsers.ts";
import type { Browser, BrowserStatus } from "./browser.ts";

/** An extension redials within this time after either side has restarted. */
const REDIAL_MS = 3_000;
const LAUNCHED_RANK = Number.MAX_SAFE_INTEGER;

interface RegistryEvents {
  added: [Browser];
  removed: [Browser];
  event: [Browser, BrowserEvent];
}

/** The browsers that calls can go to, and the choice among them. */
export class BrowserRegistry extends EventEmitter<RegistryEvents> {
  readonly #known: KnownBrowsers;
  readonly #entries = new Map<string, { browser: Browser; unsubscribe: () => void }>();
  /** A browser that is about to connect. Calls wait for it, unless one of at least its rank is there. */
  #expected = { untilMs: 0, rank: LAUNCHED_RANK };

  constructor(known: KnownBrowsers) {
    super();
    this.setMaxListeners(0);
    this.#known = known;
    if (!known.isEmpty) this.expectOne(REDIAL_MS, 0);
  }

  /** A newer browser of one id replaces the older, which is given back for the caller to close. */
  add(browser: Browser): Browser | undefined {
    const { id, backend, launched } = browser.status();
    if (backend === "extension" && !launched) this.#known.remember(id);
    const older = this.#entries.get(id);
    older?.unsubscribe();
    this.#entries.set(id, { browser, unsubscribe: browser.onEvent((event) => this.emit("event", browser, event)) });
    this.emit("added", browser);
    return older?.browser;
  }

  remove(browser: Browser): void {
    const { id, backend } = browser.status();
    const entry = this.#entries.get(id);
    if (entry?.browser !== browser) return;
    entry.unsubscribe();
    this.#entries.delete(id);
    if (backend === "extension") this.expectOne(REDIAL_MS, this.#rankOf(browser.status()));
    this.emit("removed", browser);
  }

  /** For this long, a call that finds no browser waits for one. */
  expectOne(withinMs: number, rank = LAUNCHED_RANK): void {
    this.#expected = { untilMs: Date.now() + withinMs, rank };
  }

  /** The default comes first: a hosted backend (the newest), the person's own browsers (the first paired), a launched one. */
  all(): Browser[] {
    const browsers = Array.from(this.#entries.values(), ({ browser }) => browser).reverse();
    return browsers.sort((one, other) => this.#rankOf(one.status()) - this.#rankOf(other.status()));
  }

  /** Takes an id or a name, or nothing for the default. Rejects with a `ToolError`. */
  async pick(wanted: string | undefined, signal: AbortSignal): Promise<Browser> {
    for (;;) {
      const browser = this.#find(wanted);
      const patienceMs = this.#expected.untilMs - Date.now();
      if (browser && (wanted || patienceMs <= 0 || this.#rankOf(browser.status()) <= this.#expected.rank))
        return browser;
      if (patienceMs <= 0 || signal.aborted) throw this.#noBrowser(wanted);
      await once(this, "added", { signal: AbortSignal.timeout(Math.min(patienceMs, 250)) }).catch(() => {});
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.all().map((browser) => dropFailure(browser.close())));
  }

  #rankOf({ id, backend, launched }: BrowserStatus): number {
    if (backend !== "extension") return -1;
    return launched ? LAUNCHED_RANK : this.#known.seniorityOf(id);
  }

  #find(wanted: string | undefined): Browser | undefined {
    if (wanted === undefined) return this.all()[0];
    const byId = this.#entries.get(wanted);
    if (byId) return byId.browser;
    const named = this.all().filter((browser) => browser.status().name.trim().toLowerCase() === wanted.toLowerCase());
    if (named.length <= 1) return named[0];
    throw new ToolError("invalid_input", {
      cause: `${named.length} browsers are named ${quote(wanted, 80)}.`,
      next: `Rename one in its options, or give ?browser= an id: ${named.map((one) => quote(one.status().id)).join(", ")}.`,
    });
  }

  #noBrowser(wanted: string | undefined): ToolError {
    const names = this.all().map((browser) => quote(browser.status().name));
    return new ToolError("no_browser", {
      cause: `There is no browser connected${wanted === undefined ? "" : ` under the name ${quote(wanted, 80)}`}.`,
      next:
        names.length > 0
          ? `Open it, or set ?browser= to one of: ${names.join(", ")}.`
          : "Ask the user to open the browser that has the Hermes Tabs extension, or to run `hermes-tabs doctor`.",
    });
  }
}
