import * as z from "zod";
import type { KeptState } from "./kept-state.ts";

const KEY = "openers";
const storedSchema = z.object({ openers: z.array(z.tuple([z.number(), z.number()])) });

/** Which tab's page opened which, among all tabs of the browser. Such pages may hold each other's `window`. */
export class Openers {
  /** By the opened tab. */
  private readonly openers: Map<number, number>;

  constructor(private readonly state: KeptState) {
    this.openers = new Map(state.restore(KEY, storedSchema)?.openers);
  }

  note(tabId: number, openerId: number): void {
    this.openers.set(tabId, openerId);
    this.save();
  }

  /** Tabs that the closed one connected can still hold each other, so they stay connected. */
  forget(tabId: number): void {
    const opened = [...this.openers.keys()].filter((each) => this.openers.get(each) === tabId);
    const heir = this.openers.get(tabId) ?? opened[0];
    if (heir === undefined) return;
    this.openers.delete(tabId);
    for (const each of opened) {
      if (each === heir) this.openers.delete(each);
      else this.openers.set(each, heir);
    }
    this.save();
  }

  /** The other tabs that can be reached from this one. `connects` says whether an opened tab has a link to its opener. */
  async relativesOf(
    tabId: number,
    connects: (openedId: number, openerId: number) => Promise<boolean>,
  ): Promise<number[]> {
    const family = new Set([tabId]);
    for (const member of family) {
      const links = [...this.openers].filter((link) => link.includes(member) && !link.every((id) => family.has(id)));
      const connected = await Promise.all(links.map(async (link) => ((await connects(...link)) ? link : [])));
      for (const id of connected.flat()) family.add(id);
    }
    return [...family].slice(1);
  }

  private save(): void {
    this.state.save(KEY, { openers: [...this.openers] });
  }
}
