import { type Changes, collectChanges } from "../reading/changes.ts";
import { beginChanges, forgetSurvey, survey } from "../watching/changes.ts";
import { noteScrollPositions } from "../watching/looks.ts";
import { isInAction, isPulseDue, type Pulse, pulse, startPulse, stopWatching, watchLate } from "../watching/watch.ts";
import { type InputReport, lowerFilter, raiseFilter } from "./input-filter.ts";
import { keepPersonsPlace, noteActionEnded } from "./person.ts";

// One action as a frame sees it: begin, any number of pulses, end. The watch goes on after it, for the next reply.

function startOver(): void {
  stopWatching();
  forgetSurvey();
}

/**
 * `carriesOn` keeps what was seen before, such as the start of an action that a dialog interrupted. `isCompared` is
 * false for a wait whose changes nobody will ask for.
 */
export function beginAction(carriesOn = false, isCompared = true): void {
  keepPersonsPlace();
  if (!carriesOn) startOver();
  if (isCompared) survey();
  if (!isInAction()) beginChanges();
}

/** For a frame that the input is not meant for. */
export function shield(): void {
  noteScrollPositions();
  raiseFilter({});
}

/** After an action's last input, a pulse that is due comes with the report, which spares the engine a command. */
export async function unshield(isLastInput = false): Promise<InputReport & { pulse?: Pulse }> {
  if (isInAction()) startPulse();
  const report = lowerFilter();
  return isLastInput && report.arrived && isPulseDue() ? { ...report, pulse: await pulse() } : report;
}

export function endAction(gaveUp: boolean): Changes {
  lowerFilter();
  noteActionEnded();
  return collectChanges(gaveUp);
}

/** Ends an action that failed. What it changed is left for the next reply. */
export function leaveAction(): void {
  lowerFilter();
  noteActionEnded();
  if (isInAction()) watchLate();
}

/** Watches for the next reply from now on, and forgets what came before. */
export function watchFromNow(gaveUp = false): void {
  watchLate(gaveUp);
  startOver();
  watchLate();
}

/** For a page that goes to the person. */
export function endWatch(): void {
  lowerFilter();
  startOver();
}
