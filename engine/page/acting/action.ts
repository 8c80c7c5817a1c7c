import { type Changes, collectChanges, expectFocus, noteBaseline } from "./changes.ts";
import { type GuardReport, lowerGuard, raiseGuard } from "./guard.ts";
import { dropPulse, isWatching, startPulse, startWatching, stopWatching } from "./watch.ts";

// One action as a frame sees it: begin, any number of pulses, end.

let acted: WeakRef<Element>[] = [];

/** `resumes` keeps what was seen of an action that a dialog interrupted. */
export function beginAction(resumes = false): void {
  if (resumes && isWatching()) return;
  acted = [];
  startWatching();
  expectFocus();
}

export function noteActedOn(element: Element): void {
  dropPulse();
  if (acted.at(-1)?.deref() === element) return;
  noteBaseline(element);
  acted.push(new WeakRef(element));
}

/** For a frame that the input is not meant for. */
export function shield(): void {
  raiseGuard("nothing");
}

export function unshield(): GuardReport {
  if (isWatching()) startPulse();
  return lowerGuard();
}

export function endAction(gaveUp: boolean): Changes {
  lowerGuard();
  return collectChanges(
    acted.flatMap((element) => element.deref() ?? []),
    gaveUp,
  );
}

/** Ends an action whose changes nobody will read. */
export function dropAction(gaveUp: boolean): void {
  lowerGuard();
  stopWatching(gaveUp);
}
