import { idOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { allElements, closest, queryKnown } from "../dom/tree.ts";
import { drawnToggleOf } from "../elements/drawn-toggles.ts";
import { isChecked, isDisabled, roleOf } from "../elements/roles.ts";
import { lineFor, mention } from "../outline/describe.ts";
import { fieldOf, rememberField } from "./identity.ts";
import { bestChoice, type Choice, choose } from "./matching.ts";

export interface ToggleGoal {
  id: number;
  mention: string;
  checked: boolean;
  needsClick: boolean;
}

const TOGGLE_ROLES = ["checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"];
const ON = /^(true|1|on|yes|checked)$/i;
const OFF = /^(false|0|off|no|unchecked|)$/i;

export function isToggle(element: Element): boolean {
  return TOGGLE_ROLES.includes(roleOf(element)) || element.ariaPressed !== null;
}

function isRadio(element: Element): boolean {
  return roleOf(element).endsWith("radio");
}

/** Those of a group; a whole form is no group. */
export function togglesIn(group: Element): Element[] {
  const inner = allElements(group);
  if (inner.some((each) => each instanceof HTMLFormElement)) return [];
  return inner.filter((each) => isToggle(each) && each.ariaHidden !== "true");
}

/** It is a group of toggles, or one that no role names. */
export function holdsToggles(element: Element): boolean {
  return togglesIn(element).length > 0 || drawnToggleOf(element) !== undefined;
}

function groupOf(toggle: Element): Element[] {
  if (toggle instanceof HTMLInputElement && toggle.name) {
    const inputs = queryKnown("input") as HTMLInputElement[];
    return inputs.filter(
      ({ name, form, type }) => name === toggle.name && form === toggle.form && type === toggle.type,
    );
  }
  const group = isRadio(toggle) && closest(toggle, (each) => each.matches("[role=radiogroup],[role=group],fieldset"));
  return group ? togglesIn(group) : [toggle];
}

function goal(toggle: Element, checked: boolean): ToggleGoal {
  rememberField(idOf(toggle));
  const isMixed = toggle.ariaChecked === "mixed" || toggle.matches("[type=checkbox]:indeterminate");
  return { id: idOf(toggle), mention: mention(toggle), checked, needsClick: isMixed || isChecked(toggle) !== checked };
}

function choicesAmong(toggles: Element[]): (Choice & { toggle: Element })[] {
  return toggles
    .filter((toggle) => !isDisabled(toggle))
    .map((toggle) => ({ toggle, label: lineFor(toggle).name, value: toggle.getAttribute("value") }));
}

/** `value` is a state for one toggle, or the labels to choose in its group. */
export function planToggles(id: number, value: boolean | string | string[]): ToggleGoal[] {
  const field = fieldOf(id);
  const isSingle = isToggle(field) || togglesIn(field).length === 0;
  const word = Array.isArray(value) ? undefined : String(value).trim();
  const isState = isSingle && word !== undefined && (ON.test(word) || OFF.test(word));
  const choices = choicesAmong(isSingle ? groupOf(field) : togglesIn(field));
  // "No" is a label before it is a state, where a radio button bears it.
  const labels = choices.map(({ label }) => ({ label }));
  if (isState && !(isRadio(field) && typeof value === "string" && bestChoice(labels, word)))
    return [goal(field, ON.test(word))];
  if (isSingle && choices.length <= 1 && word !== undefined && !bestChoice(choices, word))
    throw new Refusal("value_rejected", { cause: `${mention(field)} is on or off.`, next: "Give true or false." });
  const many = !choices.some(({ toggle }) => isRadio(toggle));
  const chosen = choose(field, choices, [value].flat().map(String), many);
  // One label given to one checkbox leaves its neighbours alone.
  const affected = many && !(isSingle && word !== undefined) ? choices : chosen;
  return affected.map((choice) => goal(choice.toggle, chosen.includes(choice)));
}
