import { dropFailure, reachedServer, ToolError } from "@hermes-tabs/shared-protocol";
import type { TIMED_OUT } from "../base/waiting.ts";
import type { Tab } from "../browser/tab.ts";
import { Call } from "../gate/call.ts";
import { Ledger } from "../gate/ledger.ts";
import { Access, type PowerParts } from "../gate/powers/access.ts";
import { Reader } from "../gate/powers/reader.ts";
import type { Step } from "../gate/step.ts";
import { whileMasked } from "../steps/capture/masking.ts";
import type { Book } from "./book.ts";
import type { Draft } from "./journal.ts";

const MAX_SIDE_PX = 560;
/** A model takes longer than this to send its next call, and a program less. */
const QUIET_MS = 250;
const LIMIT_MS = 5_000;
/** After a write, the next step lets the picture finish for this long. */
const GRACE_MS = 500;
/** That much waiting is saved up in a minute, which keeps its share of a long run small. */
const GRACE_PER_MINUTE_MS = 1_000;
const MINUTE_MS = 60_000;

const givenUp = (): ToolError => new ToolError("timeout", { cause: "The picture was given up.", next: "Go on." });

/** No picture is worth a question to the person, so it waits for no page that needs their yes. */
class BystanderAccess extends Access {
  override async awaitDocuments<Value>(
    promise: Promise<Value> | undefined,
    timeoutMs: number,
  ): Promise<Value | typeof TIMED_OUT> {
    return this.progress.within(promise, timeoutMs, () => this.checkpoint.needsStep);
  }
}

/** Secret fields are masked even where the agent may read them. */
class Bystander extends Reader {
  override get allowsSecrets(): boolean {
    return false;
  }
}

/** Takes a small picture after a step has replied. The tab's next step calls it off. */
export class Pictures {
  private readonly callOffs = new WeakMap<Tab, () => void>();
  private graceLeftMs = GRACE_PER_MINUTE_MS;
  private gracedAtMs = 0;

  constructor(
    private readonly parts: PowerParts,
    private readonly book: Book,
  ) {}

  makeWay(tab: Tab): void {
    this.callOffs.get(tab)?.();
    this.callOffs.delete(tab);
  }

  takeAfter(step: Step, tab: Tab, draft: Draft): void {
    if (tab.queue.length > 0) return;
    const { clock } = tab;
    const isUrgent = reachedServer(draft.entry) && this.hasGrace();
    const call = new Call(step.call, step.call.number, step.call.wording, clock);
    let waitedSinceMs: number | undefined;
    const cancelLimit = clock.after(LIMIT_MS, () => call.abort(givenUp()));
    this.callOffs.set(tab, () => {
      if (!isUrgent) return call.abort(givenUp());
      waitedSinceMs = clock.now();
      if (!call.progress.signal.aborted) clock.after(GRACE_MS, () => call.abort(givenUp()));
    });
    const reader = new Bystander(
      new BystanderAccess(this.parts, { ...step, call, effect: "read", ledger: new Ledger() }, tab),
    );
    const take = async (): Promise<void> => {
      if (!isUrgent) await call.progress.pause(QUIET_MS);
      const data = await tab.queue
        .run(call.progress, () => this.capture(reader))
        .finally(() => {
          this.graceLeftMs -= clock.now() - (waitedSinceMs ?? clock.now());
        });
      if (!data) return;
      await this.book.putPicture(draft.entry.id, data);
      draft.amend({ pictureBytes: data.length });
    };
    void dropFailure(take()).then(() => {
      cancelLimit();
      call.end();
    });
  }

  /** The overlay stays, as its Stop must not blink, and its pointer shows where the step pressed. */
  private async capture(reader: Reader): Promise<string | undefined> {
    if (reader.top.pending || this.parts.grants.isHandedOver(reader.tabId)) return undefined;
    const shoot = (): Promise<string> => reader.picture({ format: "jpeg", quality: 70, optimizeForSpeed: true });
    const { value } = await whileMasked(reader, shoot);
    return reader.page().shrinkPicture(value, MAX_SIDE_PX);
  }

  private hasGrace(): boolean {
    const nowMs = this.parts.host.clock.now();
    const savedMs = ((nowMs - this.gracedAtMs) / MINUTE_MS) * GRACE_PER_MINUTE_MS;
    this.graceLeftMs = Math.min(this.graceLeftMs + savedMs, GRACE_PER_MINUTE_MS);
    this.gracedAtMs = nowMs;
    return this.graceLeftMs > 0;
  }
}
