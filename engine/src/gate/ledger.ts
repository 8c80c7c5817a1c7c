import type { Fate } from "@hermes-tabs/shared-protocol";
import type { Named } from "../../page/api.ts";
import type { ActKind } from "../base/ports.ts";
import type { Frame } from "../browser/frame.ts";

/** What a step is about to do. */
export interface Intent {
  kind: ActKind;
  frame?: Frame;
  /** As the outline shows it. */
  element?: string;
  /** The elements as the person is told of them. */
  named?: (Named | undefined)[];
  /** What the reply may say once the input has arrived. An act that is part of a larger one leaves this to that. */
  did?: string;
  /** More input has to follow before all is done that was asked. */
  partial?: boolean;
  /** The element is a secret field. */
  secret?: boolean;
  /** Where a press lands, in the top page's viewport. */
  point?: { x: number; y: number };
}

type Entry =
  | { kind: "intended"; intent: Intent }
  | { kind: "sent" }
  /** The input of the last intent is known to have had no effect. */
  | { kind: "swallowed" }
  /** The page has begun to handle the last input of all that was asked. */
  | { kind: "heard"; did: string }
  /** All input so far is known to have arrived. */
  | { kind: "arrived"; did: string | undefined };

/** The record of one step's input. Entries are only ever added, and all that is said of the step follows from them. */
export class Ledger {
  private readonly entries: Entry[] = [];

  intend(intent: Intent): void {
    this.entries.push({ kind: "intended", intent });
  }

  /** For the gate alone, just before it hands input to the browser. */
  sent(): void {
    if (this.entries.length === 0) throw new TypeError("input was about to be sent without an intent");
    if (this.entries.at(-1)?.kind !== "sent") this.entries.push({ kind: "sent" });
  }

  swallowed(): void {
    this.entries.push({ kind: "swallowed" });
  }

  /** Without `did`, it counts only where the last intent is worded and completes the step. */
  heard(did?: string): void {
    const last = this.entries.findLast((entry) => entry.kind === "intended")?.intent;
    const whole = did ?? (last?.partial ? undefined : last?.did);
    if (whole && this.fate === "unknown") this.entries.push({ kind: "heard", did: whole });
  }

  /** `did` replaces the words of the intent, where more is known by now. */
  arrived(did = this.intents().findLast((intent) => intent.did)?.did): void {
    this.entries.push({ kind: "arrived", did });
  }

  /** A step may begin anew only while no input at all has left, whatever became of it. */
  get mayStartAgain(): boolean {
    return !this.entries.some(({ kind }) => kind === "sent");
  }

  get fate(): Fate {
    const standing = this.standing();
    const lastSent = standing.findLastIndex(({ kind }) => kind === "sent");
    if (lastSent === -1) return "unsent";
    return standing.slice(lastSent).some(({ kind }) => kind === "arrived") ? "arrived" : "unknown";
  }

  /** What the step has done for certain. */
  get did(): string | undefined {
    return this.fate === "unknown" ? undefined : this.entries.findLast((entry) => entry.kind === "arrived")?.did;
  }

  /** What the page was heard to take in, for when its tab closes before it can say more. */
  get lastHeard(): string | undefined {
    const last = this.entries.findLast(({ kind }) => kind !== "sent");
    return last?.kind === "heard" ? last.did : undefined;
  }

  /** What the input that has left will have done, for when a dialog cuts off the page's answer. */
  get sentSoFar(): { did: string; partial: boolean } | undefined {
    const standing = this.standing();
    const intents = this.intents(standing.slice(0, standing.findLastIndex(({ kind }) => kind === "sent") + 1));
    const worded = intents.findLast((intent) => intent.did);
    return worded?.did ? { did: worded.did, partial: Boolean(worded.partial || intents.at(-1)?.partial) } : undefined;
  }

  /** The step put text into fields, and none of them was secret. */
  get typedInPlainFields(): boolean {
    const intents = this.intents();
    return intents.some(({ kind }) => kind === "type" || kind === "fill") && !intents.some(({ secret }) => secret);
  }

  /** Without those that were swallowed. */
  intents(entries = this.standing()): Intent[] {
    return entries.flatMap((entry) => (entry.kind === "intended" ? entry.intent : []));
  }

  /** Without the acts that were swallowed. */
  private standing(): Entry[] {
    const standing: Entry[] = [];
    for (const entry of this.entries) {
      if (entry.kind !== "swallowed") standing.push(entry);
      else standing.splice(standing.findLastIndex(({ kind }) => kind === "intended"));
    }
    return standing;
  }
}
