import { fieldKeyOf, type RecordedStep } from "@hermes-tabs/shared-protocol";

/** Where a recording does not say who navigated, one this soon after another step is taken to follow from it. */
const CAUSED_WITHIN_SECONDS = 5;
const TYPED_INTO_ROLES = ["textbox", "searchbox", "spinbutton"];

function isCaused(step: RecordedStep, before: RecordedStep | undefined): boolean {
  if (step.caused !== undefined || !before) return step.caused === true;
  const follows = before.type === "click" || before.type === "enter" || before.type === "navigate";
  return follows && (step.t ?? 0) - (before.t ?? 0) <= CAUSED_WITHIN_SECONDS;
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
  if (step.type !== "click") return false;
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

export function withoutNoise(recorded: RecordedStep[]): RecordedStep[] {
  const deliberate = valuesBeforeEnter(recorded).filter(
    (step, index, all) => step.type !== "navigate" || !isCaused(step, all[index - 1]),
  );
  return deliberate
    .filter((_, index) => !isFocusClick(deliberate, index))
    .filter((step, index, all) => step.type !== "input" || !isFilledLater(all, index));
}
