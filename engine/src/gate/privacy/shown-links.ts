import { keepNewest } from "@hermes-tabs/shared-protocol";
import type { Clock } from "../../base/clock.ts";
import { within } from "../../base/waiting.ts";
import type { Frame } from "../../browser/frame.ts";
import { housekeeping } from "../../browser/page-call.ts";
import type { Tab } from "../../browser/tab.ts";

const MAX_LINKS = 30_000;
const ANSWER_WAIT_MS = 1_000;

/** Addresses that pages have shown, and that therefore carry nothing of an agent's. One that is forgotten only asks. */
export class ShownLinks {
  private readonly addresses = new Set<string>();
  private readonly collecting = new Set<Promise<unknown>>();

  constructor(private readonly clock: Clock) {}

  knows(url: URL): boolean {
    return this.addresses.has(url.href);
  }

  /** Also waits for the links that pages are still handing in. */
  async has(url: URL): Promise<boolean> {
    if (!this.knows(url)) await Promise.all(this.collecting);
    return this.knows(url);
  }

  add(address: string): void {
    this.addresses.delete(address);
    this.addresses.add(address);
    keepNewest(this.addresses, MAX_LINKS);
  }

  collect(tab: Tab, frame: Frame, isPagesOwn: (address: string) => boolean): void {
    const noted = housekeeping(tab, frame)
      .linkAddresses()
      .then((addresses = []) => {
        for (const address of addresses) if (isPagesOwn(address)) this.add(address);
      });
    const job = within(this.clock, noted, { timeoutMs: ANSWER_WAIT_MS }).finally(() => this.collecting.delete(job));
    this.collecting.add(job);
  }
}
