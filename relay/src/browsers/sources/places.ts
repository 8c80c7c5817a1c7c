import { setTimeout as sleep } from "node:timers/promises";
import { kindOfAddress } from "@hermes-tabs/engine";
import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Place, Source } from "./source.ts";

export interface Routing {
  main: Source;
  /** Takes private addresses, so that `main` never sees them. */
  local?: Source;
  /** Whether a private address may be opened at all. */
  opensPrivate: boolean;
}

export interface Lease {
  session: string;
  source: Source;
  place: Place;
  /** Aborts when the place is released or lost. */
  ended: AbortSignal;
}

interface Holding {
  opening: Promise<Lease>;
  lease?: Lease;
  ending: AbortController;
}

/** Within a call's deadline. A place that opens later is still held, and released like any other. */
const OPEN_LIMIT_MS = 45_000;

async function overdue({ name }: Source): Promise<never> {
  await sleep(OPEN_LIMIT_MS, undefined, { ref: false });
  throw new ToolError("backend_error", { cause: `${name} is slow to give a browser.`, next: "Try again shortly." });
}

/** The places that sessions hold: opened at first need, at most one from each source. */
export class Places {
  readonly #routing: Routing;
  readonly #holdings = new Map<string, Map<Source, Holding>>();
  readonly #losses = new Map<string, ToolError>();
  readonly #releasing = new Set<Promise<void>>();
  #closed = false;

  constructor(routing: Routing) {
    this.#routing = routing;
  }

  sourceFor(url: URL | undefined): Source {
    const { main, local } = this.#routing;
    return local && url && kindOfAddress(url) === "private" ? local : main;
  }

  async lease(session: string, url: URL | undefined): Promise<Lease> {
    if (this.#closed) {
      throw new ToolError("backend_error", { cause: "This browser is being closed.", next: "Try again shortly." });
    }
    const source = this.sourceFor(url);
    const held = this.#holdings.get(session) ?? new Map<Source, Holding>();
    this.#holdings.set(session, held);
    const holding = held.get(source) ?? this.#open(session, source, () => held.delete(source));
    held.set(source, holding);
    return Promise.race([holding.opening, overdue(source)]);
  }

  leases(session?: string): Lease[] {
    const holdings = session === undefined ? [...this.#holdings.values()] : [this.#holdings.get(session)];
    return holdings.flatMap((held) => [...(held?.values() ?? [])].flatMap(({ lease }) => lease ?? []));
  }

  /** Why the session lost a place, once. */
  takeLoss(session: string): ToolError | undefined {
    const loss = this.#losses.get(session);
    this.#losses.delete(session);
    return loss;
  }

  async release(session: string): Promise<void> {
    const held = [...(this.#holdings.get(session)?.values() ?? [])];
    this.#holdings.delete(session);
    this.#losses.delete(session);
    await Promise.all(held.map((holding) => this.#release(holding)));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...[...this.#holdings.keys()].map((session) => this.release(session)), ...this.#releasing]);
    await Promise.all([this.#routing.main.close(), this.#routing.local?.close()]);
  }

  #open(session: string, source: Source, forget: () => void): Holding {
    const ending = new AbortController();
    const opening = source.open().then((place) => {
      const { closed } = place.connection;
      const lose = (): void => {
        forget();
        this.#losses.set(session, place.lost(closed.reason));
        void this.#release(holding);
      };
      if (closed.aborted) lose();
      closed.addEventListener("abort", lose, { signal: ending.signal });
      holding.lease = { session, source, place, ended: ending.signal };
      return holding.lease;
    });
    const holding: Holding = { opening, ending };
    opening.catch(forget);
    return holding;
  }

  #release({ opening, ending }: Holding): Promise<void> {
    ending.abort();
    const releasing = opening.then(
      ({ place }) => place.release(),
      () => {},
    );
    this.#releasing.add(releasing);
    return releasing.finally(() => this.#releasing.delete(releasing));
  }
}
