import { closest, focusedElement } from "../dom/tree.ts";
import { drawnCode, isCodeEditor } from "../elements/code.ts";
import { isSecret } from "../elements/secrets.ts";
import { editorText } from "../fields/editor.ts";
import { hasMutated } from "../watching/watch.ts";

// What became of the text that was typed into one field.

export interface TypingFate {
  /** The field has another value now. For an editor, the page has changed at all. */
  showed: boolean;
  /** The field holds something else than the keys spelled. False where that cannot be told. */
  altered: boolean;
}

interface Typing {
  field: WeakRef<Element>;
  before: string | undefined;
  /** The texts before and after the selection, where the field tells where that is. */
  around: [string, string] | undefined;
  /** Some of the keys went to another element. */
  scattered: boolean;
}

let typing: Typing | undefined;

function isTextControl(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return element.matches("input,textarea") && !closest(element, isCodeEditor);
}

/** Editors differ in how they keep empty lines and the spaces at a line's end. */
function tidy(text: string): string {
  const lines = text
    .replace(/[\u200b\ufeff]/g, "")
    .replaceAll("\u00a0", " ")
    .split("\n");
  return lines.flatMap((line) => line.trimEnd() || []).join("\n");
}

function textOf(field: Element): string | undefined {
  if (isSecret(field)) return undefined;
  if (isTextControl(field)) return field.value;
  const codeEditor = closest(field, isCodeEditor);
  if (codeEditor) return tidy(drawnCode(codeEditor));
  return field instanceof HTMLElement && field.isContentEditable ? tidy(editorText(field)) : undefined;
}

export function beginTyping(field: Element): void {
  const before = textOf(field);
  const { selectionStart = null, selectionEnd = null } = isTextControl(field) ? field : {};
  const isPlaced = before !== undefined && selectionStart !== null && selectionEnd !== null;
  const around: Typing["around"] = isPlaced ? [before.slice(0, selectionStart), before.slice(selectionEnd)] : undefined;
  typing = { field: new WeakRef(field), before, around, scattered: false };
}

export function noteKeyFor(element: Element): void {
  if (typing && typing.field.deref() !== element) typing.scattered = true;
}

/** Without the caret's place, the text has to stand somewhere, with nothing put after it such as a closing bracket. */
function standsUnaltered(typed: string, held: string, before: string): boolean {
  const at = held.indexOf(typed);
  if (at < 0) return false;
  if (before.includes(typed)) return true;
  const [head, tail] = [held.slice(0, at).trimEnd(), held.slice(at + typed.length).trim()];
  const formerTail = before.slice(head.length).trim();
  return !(before.startsWith(head) && tail.endsWith(formerTail) && tail !== formerTail);
}

function isAltered(field: Element, text: string, held: string, { before = "", around }: Typing): boolean {
  // Enter sends a form or a message off, and Tab leaves the field.
  if (text.includes("\n") && (field.localName === "input" || (text.endsWith("\n") && held === ""))) return false;
  const typed = field === focusedElement() ? text : text.replace(/[\t\n]$/, "");
  if (around) return held !== around.join(typed);
  // A code editor draws only the lines around the caret.
  const drawnLines = closest(field, isCodeEditor) ? Math.ceil(held.split("\n").length / 2) : Number.POSITIVE_INFINITY;
  const lastLines = tidy(typed).split("\n").slice(-drawnLines).join("\n");
  return lastLines === tidy(typed)
    ? !standsUnaltered(lastLines, held, before)
    : !`\n${held}`.includes(`\n${lastLines}`);
}

export function fateOfTyping(text: string): TypingFate {
  const field = typing?.field.deref();
  if (!typing || !field) return { showed: true, altered: false };
  const held = textOf(field);
  const canTell = held !== undefined && field.isConnected && !typing.scattered;
  return {
    showed: held !== typing.before || (field.localName !== "input" && hasMutated()),
    altered: canTell && isAltered(field, text, held, typing),
  };
}
