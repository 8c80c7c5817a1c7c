import type { Point } from "../dom/geometry.ts";
import { centreOf } from "../dom/geometry.ts";
import { contains, elementAt, focusedElement } from "../dom/tree.ts";

// Code editors draw only the lines in view, so their text is reached as a person would: select all, then copy or paste.
// The events are synthetic and carry their own data, so the person's clipboard takes no part.

/** CodeMirror 6 and 5, Monaco and Ace. */
const CODE_EDITORS = ".cm-content,.CodeMirror,.monaco-editor[role=code],.ace_editor";
const LINES = ".cm-line,.CodeMirror-code .CodeMirror-line,.view-line,.ace_line";
const CARETS = ".cm-cursor-primary,.CodeMirror-cursor,.cursors-layer>.cursor,.ace_cursor";
const KEY_CODES = { a: 65, ArrowLeft: 37 };

export function isCodeEditor(element: Element): boolean {
  return element.hasAttribute("class") && element.matches(CODE_EDITORS);
}

/** The part of an editor that takes the focus. */
export function inputOf(editor: Element): HTMLElement {
  const inner = editor.hasAttribute("contenteditable")
    ? null
    : editor.querySelector<HTMLElement>(".native-edit-context,textarea:not([aria-hidden]),[contenteditable=true]");
  return inner ?? (editor as HTMLElement);
}

export function drawnCode(editor: Element): string {
  return [...editor.querySelectorAll(LINES)]
    .map((line) => ({ top: line.getBoundingClientRect().top, text: line.textContent }))
    .sort((one, other) => one.top - other.top)
    .map(({ text }) => text.replaceAll("\u00a0", " "))
    .join("\n");
}

function press(input: Element, key: keyof typeof KEY_CODES, withShortcutKey = false): boolean {
  const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
  const init = { key, keyCode: KEY_CODES[key], [modifier]: withShortcutKey, bubbles: true, cancelable: true };
  const handled = !input.dispatchEvent(new KeyboardEvent("keydown", init));
  input.dispatchEvent(new KeyboardEvent("keyup", init));
  return handled;
}

/** False if the editor has no such shortcut. */
export function selectAllCode(editor: Element): boolean {
  return press(inputOf(editor), "a", true);
}

/** True if the editor took charge of the event. */
export function sendClipboardEvent(input: Element, type: "copy" | "paste", clipboardData: DataTransfer): boolean {
  return !input.dispatchEvent(
    new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
}

/** Undefined where the editor draws no caret, or not in view. */
function caretPoint(editor: Element): Point | undefined {
  const box = (editor.closest(".cm-editor") ?? editor).querySelector(CARETS)?.getBoundingClientRect();
  if (!box?.height) return undefined;
  const point = centreOf(box);
  const hit = elementAt(point.x, point.y);
  return hit && contains(editor, hit) ? point : undefined;
}

/** A press with no `click`, so that nothing in the text is set off. */
function putCaretAt({ x, y }: Point): void {
  const init = { clientX: x, clientY: y, view: window, detail: 1, bubbles: true, cancelable: true, composed: true };
  // CodeMirror 5 would count a second press on one spot as a double click, unless another button came between.
  elementAt(x, y)
    ?.closest(".CodeMirror-scroll")
    ?.dispatchEvent(new MouseEvent("mousedown", { ...init, button: 3, bubbles: false }));
  for (const [phase, buttons] of [
    ["down", 1],
    ["up", 0],
  ] as const) {
    const hit = elementAt(x, y);
    hit?.dispatchEvent(new PointerEvent(`pointer${phase}`, { ...init, buttons, pointerType: "mouse" }));
    hit?.dispatchEvent(new MouseEvent(`mouse${phase}`, { ...init, buttons }));
  }
}

/** The whole text, or undefined from an editor that does not give it. A caret that is not kept ends up at the start. */
export function wholeCode(editor: Element, { keepCaret = false } = {}): string | undefined {
  const caret = keepCaret ? caretPoint(editor) : undefined;
  const input = inputOf(editor);
  const focusedBefore = focusedElement();
  input.focus({ preventScroll: true });
  const data = new DataTransfer();
  let text: string | undefined;
  if (selectAllCode(editor)) {
    // CodeMirror 5 leaves the copying to the browser, from its textarea.
    const copied = sendClipboardEvent(input, "copy", data) || !(input instanceof HTMLTextAreaElement);
    text = (copied ? data.getData("text/plain") : input.value).replaceAll("\r\n", "\n");
    if (caret) putCaretAt(caret);
    else press(input, "ArrowLeft");
  }
  if (focusedBefore instanceof HTMLElement) focusedBefore.focus({ preventScroll: true });
  // With nothing to select, editors copy the empty line.
  return text === "\n" ? "" : text;
}
