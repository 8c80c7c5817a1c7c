import type { Clues, SeenStep } from "@hermes-tabs/shared-protocol";
import { RECORDER_LEASE_MS, STEP_BINDING } from "../../common/bridge.ts";
import { isOverlay, showNotice } from "../dom/presence.ts";
import { closest, elementAt, focusedElement, hasFewerElementsThan, isElement, parentOf } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { isEditor } from "../elements/roles.ts";
import { holdsValue, isSecret } from "../elements/secrets.ts";
import { shownValue } from "../elements/states.ts";
import { cluesOf } from "./clues.ts";
import { isControl, MAX_PARTS } from "./match.ts";
import { isField } from "./wording.ts";

/** Further than this between press and release is a drag. */
const CLICK_SLACK_PX = 10;
/** With Ctrl or Meta, these edit a text, whose result is recorded as its value. */
const EDITING_KEYS = /^([acvxzybiu]|Backspace|Delete|Home|End|Arrow\w+)$/i;
const LIST_KEYS = ["ArrowDown", "ArrowUp", "Escape"];

let armed: AbortController | undefined;
let lease: number | undefined;
/** The field that the person is changing, and its value as last reported. */
let editing: { field: Element; clues: Clues; value: string | undefined; afterEnter?: boolean } | undefined;
/** Described at the press, before the page reacts to it. */
let press: { clues: Clues; x: number; y: number } | undefined;
let dragged: Clues | undefined;

function report(step: SeenStep): void {
  Reflect.get(globalThis, STEP_BINDING)?.(JSON.stringify(step));
}

function isToggle(element: Element): element is HTMLInputElement {
  return element.matches("input[type=checkbox],input[type=radio]");
}

function takesValue(element: Element | undefined): element is Element {
  return element !== undefined && isField(element) && (element.matches("input,select,textarea") || isEditor(element));
}

function recordedValue(field: Element, clues: Clues): string {
  if (!isSecret(field)) return isToggle(field) ? String(field.checked) : shownValue(field);
  const name = (clues.field || field.id || clues.name || "password").replace(/[{}]/g, "");
  return holdsValue(field) ? `{SECRET:${name}}` : "";
}

function beginEdit(field: Element, changed: boolean): void {
  if (editing?.field === field) return;
  reportEdit();
  const clues = cluesOf(field);
  editing = { field, clues, value: changed ? undefined : recordedValue(field, clues) };
}

/** Each change is reported at once, so that nothing waits for a commit that may never come. */
function reportEdit(): void {
  if (!editing) return;
  const { field, clues } = editing;
  const value = recordedValue(field, clues);
  if (value === editing.value) return;
  // In a chat's box, Enter sends the text and leaves the box empty.
  if (editing.afterEnter && !value) {
    editing = undefined;
    report({ type: "enter", ...clues });
    return;
  }
  editing.value = value;
  const chosen = field instanceof HTMLSelectElement && field.multiple ? [...field.selectedOptions] : undefined;
  if (clues.role === "file") report({ type: "manual", text: `Choose the file for ${clues.name ?? "the upload"}` });
  else report({ type: "input", ...clues, value, values: chosen?.map((option) => option.label) });
}

function endEdit(): void {
  reportEdit();
  editing = undefined;
}

/** The control that a click means, or else the outermost element that shows the same hand. */
function clickTarget(hit: Element): Element | undefined {
  const showsHand = (element?: Element): boolean =>
    element !== undefined && getComputedStyle(element).cursor === "pointer";
  const control = closest(hit, isControl);
  // A custom dropdown may hold its own options.
  if (control && (!isField(control) || takesValue(control) || !showsHand(hit))) return control;
  const target = showsHand(hit) ? closest(hit, (each) => isControl(each) || !showsHand(parentOf(each))) : hit;
  if (target && hasFewerElementsThan(target, MAX_PARTS) && !target.querySelector("input,button,a,[role=option]"))
    return target;
  return control ?? (showsHand(hit) || !hit.firstElementChild ? hit : undefined);
}

function onPress(event: PointerEvent): void {
  const hit = elementAt(event.clientX, event.clientY);
  press = undefined;
  if (event.button !== 0 || !hit || isOverlay(event.target as Node)) return;
  endEdit();
  const control = closest(hit, (each) => isControl(each) || each instanceof HTMLLabelElement);
  const field = control instanceof HTMLLabelElement ? control.control : control;
  // What comes of these is recorded as the field's value.
  if (field && isToggle(field)) beginEdit(field, false);
  else if (field?.closest("select,input[type=file],input[type=range]") || (field && field !== control)) return;
  else {
    const target = clickTarget(hit);
    press = target && { clues: cluesOf(target), x: event.clientX, y: event.clientY };
  }
}

function onRelease({ clientX, clientY }: PointerEvent): void {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) <= CLICK_SLACK_PX)
    report({ type: "click", ...press.clues });
  press = undefined;
}

/** A click by Enter or Space. One that the browser makes for a label or a form's default button is no step. */
function onClick(event: MouseEvent): void {
  const focused = focusedElement();
  if (event.detail === 0 && focused && !isField(focused) && event.composedPath().includes(focused))
    report({ type: "click", ...cluesOf(focused) });
  // A styled checkbox is ticked by the page's own handler.
  setTimeout(reportEdit);
}

function targetAt({ clientX, clientY }: MouseEvent): Element | undefined {
  const hit = elementAt(clientX, clientY);
  return hit ? (clickTarget(hit) ?? hit) : undefined;
}

/** A right click or a shortcut is a step only if the page takes it. Otherwise it was for the browser. */
function reportIfTaken(event: Event, step: SeenStep): void {
  setTimeout(() => event.defaultPrevented && report(step));
}

/** On a button or link it is just two clicks, and in a field it selects a word. */
function onDoubleClick(event: MouseEvent): void {
  const target = targetAt(event);
  if (target && !isField(target) && !target.matches("a,button,[role=button]"))
    report({ type: "click", gesture: "double", ...cluesOf(target) });
}

function onContextMenu(event: MouseEvent): void {
  const target = targetAt(event);
  if (target) reportIfTaken(event, { type: "click", gesture: "right", ...cluesOf(target) });
}

function onDragStart(): void {
  dragged = press?.clues;
  press = undefined;
}

function onDrop(event: DragEvent): void {
  const target = targetAt(event);
  if (dragged && target && !takesValue(target)) {
    report({ type: "click", gesture: "drag", ...dragged });
    report({ type: "click", gesture: "drop", ...cluesOf(target) });
  }
  dragged = undefined;
}

function onShortcut(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const focused = focusedElement();
  if (!(ctrlKey || metaKey) || ["Control", "Meta", "Shift", "Alt", "Enter"].includes(key)) return;
  if (focused && (isSecret(focused) || (takesValue(focused) && EDITING_KEYS.test(key)))) return;
  const chord = [
    ctrlKey && "ctrl",
    metaKey && "meta",
    altKey && "alt",
    shiftKey && "shift",
    key === " " ? "Space" : key,
  ];
  const clues = focused && focused !== document.body ? cluesOf(focused) : {};
  reportIfTaken(event, { type: "key", key: chord.filter(Boolean).join("+"), ...clues });
}

function onKey({ key, ctrlKey, metaKey, shiftKey, isComposing }: KeyboardEvent): void {
  const focused = focusedElement();
  if (!focused || isComposing) return;
  const isMultiline = focused instanceof HTMLTextAreaElement || isEditor(focused);
  const isClickedByEnter = focused.matches("a,button,summary,select,body,input[type=submit],input[type=button]");
  const sends = key === "Enter" && !shiftKey && !isClickedByEnter;
  reportEdit();
  if (editing) editing.afterEnter = sends;
  const modifier = (ctrlKey && "ctrl+") || (metaKey && "meta+") || "";
  if ((sends && (modifier || !isMultiline)) || (LIST_KEYS.includes(key) && focused.ariaExpanded)) {
    endEdit();
    report({ ...(sends && !modifier ? { type: "enter" } : { type: "key", key: modifier + key }), ...cluesOf(focused) });
  } else if (takesValue(focused)) {
    beginEdit(focused, false);
  }
}

function onInput(event: Event): void {
  const [target] = event.composedPath() as Node[];
  // A closed shadow root shows only its host.
  const field = [isElement(target) ? target : undefined, focusedElement()].find(takesValue);
  // Lists and pickers are also set by script, on the person's behalf.
  if (!field || !(event.isTrusted || (field.matches("select,[type=date],[type=time]") && isShown(field)))) return;
  beginEdit(field, true);
  reportEdit();
}

/** Records until the lease runs out, so that a page is not watched on after the engine has died. */
export function armRecorder(): void {
  clearTimeout(lease);
  lease = window.setTimeout(disarmRecorder, RECORDER_LEASE_MS);
  if (armed) return;
  armed = new AbortController();
  const options = { capture: true, signal: armed.signal };
  const listen = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, (event) => event.isTrusted && handle(event), options);
  listen("pointerdown", onPress);
  listen("pointerup", onRelease);
  listen("click", onClick);
  listen("dblclick", onDoubleClick);
  listen("contextmenu", onContextMenu);
  listen("dragstart", onDragStart);
  listen("drop", onDrop);
  listen("keydown", onKey);
  listen("keydown", onShortcut);
  // Some editors put the text in themselves, and fire no `input`.
  listen("keyup", () => setTimeout(reportEdit));
  listen("focusout", reportEdit);
  addEventListener("input", onInput, options);
}

export function disarmRecorder(): void {
  endEdit();
  clearTimeout(lease);
  armed?.abort();
  armed = press = dragged = undefined;
  showNotice(null);
}
