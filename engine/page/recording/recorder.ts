import type { Clues, SeenStep, Sequel } from "@hermes-tabs/shared-protocol";
import { RECORDER_LEASE_MS, STEP_BINDING } from "../../common/bridge.ts";
import { idOf } from "../dom/ids.ts";
import { isOverlay, showNotice } from "../dom/presence.ts";
import { closest, elementAt, focusedElement, isElement } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { isEditor } from "../elements/roles.ts";
import { holdsValue, isSecret } from "../elements/secrets.ts";
import { shownValue } from "../elements/states.ts";
import { readSignInPage } from "../signing-in/form.ts";
import { choiceOf, hoversFor, namesOfOpener } from "./choices.ts";
import { cluesOf } from "./clues.ts";
import { isControl } from "./match.ts";
import { MessageWatch } from "./message-watch.ts";
import { Revelations } from "./revelations.ts";
import { clickTarget, takesValue, targetAt } from "./targets.ts";
import { isField } from "./wording.ts";

type Described = Omit<SeenStep, "type">;

/** Further than this between press and release is a drag. */
const CLICK_SLACK_PX = 10;
/** With Ctrl or Meta, these edit a text, whose result is recorded as its value. */
const EDITING_KEYS = /^([acvxzybiu]|Backspace|Delete|Home|End|Arrow\w+)$/i;
const LOOK_EVERY_MS = 250;
const LIST_KEYS = ["ArrowDown", "ArrowUp", "Escape"];

let armed: AbortController | undefined;
let lease: number | undefined;
/** The field that the person is changing, and its value as last reported. */
let editing: { field: Element; clues: Described; value: string | undefined; afterEnter?: boolean } | undefined;
/** Described at the press, before the page reacts to it. */
let press: { target: Element; clues: Described; hovers: Clues[]; x: number; y: number } | undefined;
let dragged: Clues | undefined;
/** What was pressed last, and which press opened the chooser of a hidden file input. */
let pressed: { last?: Clues; forChooser?: Clues } = {};
let revelations = new Revelations();
let messages = new MessageWatch();

function report(step: SeenStep | Sequel): void {
  Reflect.get(globalThis, STEP_BINDING)?.(JSON.stringify(step));
}

function isToggle(element: Element): element is HTMLInputElement {
  return element.matches("input[type=checkbox],input[type=radio]");
}

function recordedValue(field: Element, clues: Clues): string {
  if (!isSecret(field)) return isToggle(field) ? String(field.checked) : shownValue(field);
  const name = (clues.field || field.id || clues.name || "password").replace(/[{}]/g, "");
  return holdsValue(field) ? `{SECRET:${name}}` : "";
}

function beginEdit(field: Element, changed: boolean): void {
  if (editing?.field === field) return;
  reportEdit();
  const { username, password, code = [] } = field.matches("input") ? (readSignInPage().form ?? {}) : {};
  const signsIn = [username, password, ...code].some((each) => each?.id === idOf(field)) || undefined;
  const clues = { ...cluesOf(field), ...(field.matches("[type=radio]") && choiceOf(field, revelations)), signsIn };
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
  if (field.matches("[type=file]")) reportUpload((field as HTMLInputElement).files, pressed.forChooser ?? clues);
  else report({ type: "input", ...clues, value, values: chosen?.map((option) => option.label) });
}

function reportUpload(files: FileList | null, clues: Clues): void {
  if (files?.length) report({ type: "upload", ...clues, values: [...files].map(({ name }) => name) });
  pressed = {};
}

function endEdit(): void {
  reportEdit();
  editing = undefined;
}

function onPress(event: PointerEvent): void {
  const hit = elementAt(event.clientX, event.clientY);
  press = undefined;
  if (event.button !== 0 || !hit || isOverlay(event.target as Node)) return;
  endEdit();
  lookAround();
  messages.noteInput();
  const control = closest(hit, (each) => isControl(each) || each instanceof HTMLLabelElement);
  const field = control instanceof HTMLLabelElement ? control.control : control;
  if (field && isToggle(field)) beginEdit(field, false);
  // What comes of these is recorded as the field's value.
  const isForField =
    field && (isToggle(field) || field !== control || field.closest("select,[type=file],[type=range]"));
  const target = isForField ? undefined : clickTarget(hit);
  const hovers = hoversFor(target ?? hit, revelations).map(cluesOf);
  if (target) {
    const clues = { ...cluesOf(target), ...choiceOf(target, revelations) };
    press = { target, clues, hovers, x: event.clientX, y: event.clientY };
  } else {
    reportHovers(hovers);
  }
  pressed = { last: press?.clues };
  revelations.press(target ?? hit, namesOfOpener(target ?? hit));
}

function reportHovers(hovers: Clues[]): void {
  for (const clues of hovers) report({ type: "click", gesture: "hover", ...clues });
}

function reportDrag(from: Clues, onto: Element): void {
  report({ type: "click", gesture: "drag", ...from });
  report({ type: "click", gesture: "drop", ...cluesOf(onto) });
}

function onRelease(event: PointerEvent): void {
  const released = press;
  press = undefined;
  if (!released) return;
  const { target, clues, hovers, x, y } = released;
  const isClick = Math.hypot(event.clientX - x, event.clientY - y) <= CLICK_SLACK_PX;
  const selects = isField(target) || getSelection()?.isCollapsed === false;
  const onto = isClick || selects ? undefined : targetAt(event, target);
  if (isClick || onto) reportHovers(hovers);
  if (isClick) report({ type: "click", ...clues });
  else if (onto && onto !== target && !onto.contains(document.body)) reportDrag(clues, onto);
  setTimeout(lookAround);
}

function onMove(event: PointerEvent): void {
  const target = event.buttons === 0 && !isOverlay(event.target as Node) ? targetAt(event) : undefined;
  if (target) revelations.hover(target);
}

function lookAround(): void {
  if (!armed) return;
  revelations.look();
  const message = messages.look();
  if (message !== undefined) report({ message });
}

/** A click by Enter or Space. One that the browser makes for a label or a form's default button is no step. */
function onClick(event: MouseEvent): void {
  const focused = focusedElement();
  if (event.detail === 0 && focused && !isField(focused) && event.composedPath().includes(focused))
    report({ type: "click", ...cluesOf(focused) });
  // A styled checkbox is ticked by the page's own handler.
  setTimeout(reportEdit);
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
  if (dragged && target && !takesValue(target)) reportDrag(dragged, target);
  else if (!dragged && target && !target.matches("[type=file]"))
    reportUpload(event.dataTransfer?.files ?? null, cluesOf(target));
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
  revelations.forget();
  messages.noteInput();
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

/** A page opens a hidden input's chooser with a click of its own. */
function onAnyClick({ isTrusted, target }: Event): void {
  if (!isTrusted && target instanceof HTMLInputElement && target.type === "file") pressed.forChooser = pressed.last;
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
  listen("pointermove", onMove);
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
  addEventListener("click", onAnyClick, options);
  addEventListener("DOMContentLoaded", lookAround, options);
  revelations = new Revelations();
  messages = new MessageWatch();
  const looking = setInterval(lookAround, LOOK_EVERY_MS);
  armed.signal.addEventListener("abort", () => clearInterval(looking));
  if (document.readyState !== "loading") {
    revelations.look();
    messages.look();
  }
}

export function disarmRecorder(): void {
  endEdit();
  lookAround();
  clearTimeout(lease);
  armed?.abort();
  armed = press = dragged = undefined;
  showNotice(null);
}
