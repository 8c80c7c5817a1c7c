import { beginChanges, type Changes, collectChanges } from "../watching/changes.ts";
import { isWatching, startPulse, stopWatching } from "../watching/watch.ts";
import { type InputReport, lowerFilter, raiseFilter } from "./input-filter.ts";
import { keepPersonsPlace, noteActionEnded } from "./person.ts";

// One action as a frame sees it: begin, any number of pulses, end.

/** `resumes` keeps what was seen of an action that a dialog interrupted. */
export function beginAction(resumes = false): void {
  keepPersonsPlace();
  if (resumes && isWatching()) return;
  beginChanges();
}

/** For a frame that the input is not meant for. */
export function shield(): void {
  raiseFilter({});
}

export function unshield(): InputReport {
  if (isWatching()) startPulse();
  return lowerFilter();
}

export function endAction(gaveUp: boolean): Changes {
  lowerFilter();
  noteActionEnded();
  return collectChanges(gaveUp);
}

/** Ends an action whose changes nobody will read. */
export function dropAction(gaveUp: boolean): void {
  lowerFilter();
  noteActionEnded();
  stopWatching(gaveUp);
}
