import { fieldKeyOf, type RecordedStep } from "@hermes-tabs/shared-protocol";

// Where a recording does not say who navigated, the time since the previous step decides.
const CAUSED_WITHIN_SECONDS = 5;
const REDIRECT_WITHIN_SECONDS = 1.5;
const LANDS_WITHIN_SECONDS = 10;
export const TYPED_INTO_ROLES = ["textbox", "searchbox", "spinbutton"];

/** Gives each step the address that it led to, where the recording is sure of that. */
function withLandings(recorded: RecordedStep[]): RecordedStep[] {
  const steps = recorded.map((step) => ({ ...step }));
  const lastActs = new Map<number | undefined, RecordedStep>();
  for (const step of steps) {
    const cause = lastActs.get(step.tab);
    if (!step.caused) lastActs.set(step.tab, step);
    else if (cause && (step.t ?? 0) - (cause.t ?? 0) < LANDS_WITHIN_SECONDS) cause.landed = step.url;
  }
  return steps;
}

function withoutCausedNavigations(steps: RecordedStep[]): RecordedStep[] {
  let causesUntil = -1;
  return steps.filter(({ type, caused, t = 0 }) => {
    const isCaused = type === "navigate" && (caused ?? t <= causesUntil);
    if (type === "click" || type === "enter") causesUntil = t + CAUSED_WITHIN_SECONDS;
    else causesUntil = isCaused ? t + REDIRECT_WITHIN_SECONDS : -1;
    return !isCaused;
  });
}

function isAbout(step: RecordedStep, other: RecordedStep | undefined): boolean {
  return other !== undefined && fieldKeyOf(step) === fieldKeyOf(other);
}

/** Nothing but typing, and moving between fields, happens from here to a later value of the same field. */
function isFilledLater(steps: RecordedStep[], index: number): boolean {
  const step = steps[index] as RecordedStep;
  for (let at = index + 1; at < steps.length; at++) {
    const later = steps[at] as RecordedStep;
    if (later.type !== "input" && !isAbout(step, later)) return false;
    if (later.type !== "input" && later.type !== "click") return false;
    if (later.type === "input" && isAbout(step, later)) return true;
  }
  return false;
}

/** A field that is read-only or a dropdown opens something when clicked, which the next click then needs. */
function isFocusClick(steps: RecordedStep[], index: number): boolean {
  const step = steps[index] as RecordedStep;
  const next = steps[index + 1];
  if (step.type !== "click" || step.gesture) return false;
  // An upload presses its own button.
  if (next?.type === "upload" && isAbout(step, next)) return true;
  const isTypedInto = (other: RecordedStep | undefined): boolean => TYPED_INTO_ROLES.includes(other?.role ?? "");
  return isFilledLater(steps, index) || (isTypedInto(step) && (next?.type !== "click" || isTypedInto(next)));
}

/** A recorder that sees values only when they are committed puts Enter before the value that it sent. */
function valuesBeforeEnter(steps: RecordedStep[]): RecordedStep[] {
  const isLate = (enter: RecordedStep | undefined, input: RecordedStep | undefined): boolean =>
    enter?.type === "enter" &&
    input?.type === "input" &&
    !input.role &&
    isAbout(enter, input) &&
    (input.t ?? 0) - (enter.t ?? 0) < 0.2;
  return steps.map((step, index) => {
    const [before, after] = [steps[index - 1], steps[index + 1]];
    return (isLate(step, after) && after) || (isLate(before, step) && before) || step;
  });
}

/** A double click stands for the two clicks before it. Where those hit different things, they stay and it goes. */
function withWholeGestures(steps: RecordedStep[]): RecordedStep[] {
  const isDouble = (index: number): boolean => {
    const step = steps[index];
    const isItsClick = (other: RecordedStep | undefined): boolean =>
      other?.type === "click" && !!step && isAbout(step, other);
    return step?.gesture === "double" && isItsClick(steps[index - 1]) && isItsClick(steps[index - 2]);
  };
  return steps.filter(({ gesture }, index) => {
    if (gesture === "double") return isDouble(index);
    if (gesture === "drag") return steps[index + 1]?.gesture === "drop";
    return !isDouble(index + 1) && !isDouble(index + 2);
  });
}

export function withoutNoise(recorded: RecordedStep[]): RecordedStep[] {
  const deliberate = withWholeGestures(withoutCausedNavigations(withLandings(valuesBeforeEnter(recorded))));
  return deliberate
    .filter((_, index) => !isFocusClick(deliberate, index))
    .filter((step, index, all) => step.type !== "input" || !isFilledLater(all, index));
}
