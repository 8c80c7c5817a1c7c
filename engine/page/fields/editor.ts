import { Refusal } from "../dom/refusal.ts";
import { isRendered } from "../dom/visibility.ts";
import { inputOf, isCodeEditor, selectAllCode, sendClipboardEvent } from "../elements/code.ts";
import { mention } from "../outline/describe.ts";
import { enter } from "./enter.ts";
import { fieldOf } from "./identity.ts";

interface Run {
  node: Text;
  start: number;
}

const PLACEHOLDERS = "[data-slate-placeholder],[data-mce-bogus=all]";

function blockOf(node: Node): Element | null {
  let block = node.parentElement;
  while (block && getComputedStyle(block).display.startsWith("inline")) block = block.parentElement;
  return block;
}

/** A rich editor's text, a line to each block, and where each text node stands in it. */
function layOut(editor: Element): { text: string; runs: Run[] } {
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  const runs: Run[] = [];
  let text = "";
  let lastBlock: Element | null = null;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof HTMLBRElement) text += "\n";
    const parent = node.parentElement;
    if (!(node instanceof Text) || !parent || !isRendered(parent) || parent.closest(PLACEHOLDERS)) continue;
    const block = blockOf(node);
    if (lastBlock && block !== lastBlock) text += "\n";
    lastBlock = block;
    runs.push({ node, start: text.length });
    text += node.data;
  }
  return { text, runs };
}

export function editorText(editor: Element): string {
  return layOut(editor).text;
}

function enterEditor(id: number): HTMLElement {
  const editor = fieldOf(id);
  enter(editor, { input: isCodeEditor(editor) ? inputOf(editor) : editor });
  return editor;
}

/** Selects all, or the span of `editorText` between two offsets. */
export function selectInEditor(id: number, span?: { start: number; end: number }): void {
  const editor = enterEditor(id);
  if (!span) {
    if (!(isCodeEditor(editor) && selectAllCode(editor))) document.execCommand("selectAll");
    return;
  }
  const { runs } = layOut(editor);
  const first = runs.find(({ node, start }) => start + node.length > span.start);
  const last = runs.findLast(({ start }) => start < span.end);
  if (!first || !last)
    throw new Refusal("not_actionable", { cause: `${mention(editor)} has just changed.`, next: "Read it again." });
  const [from, to] = [Math.max(span.start - first.start, 0), Math.min(span.end - last.start, last.node.length)];
  getSelection()?.setBaseAndExtent(first.node, from, last.node, to);
}

/** True if the editor took charge of the paste. The browser does nothing with a synthetic one. */
export function pasteInEditor(id: number, text: string): boolean {
  const editor = enterEditor(id);
  const data = new DataTransfer();
  data.setData("text/plain", text);
  const caret = getSelection()?.anchorNode?.parentElement;
  const target = isCodeEditor(editor) ? inputOf(editor) : caret && editor.contains(caret) ? caret : editor;
  return sendClipboardEvent(target, "paste", data);
}
