import { shorten } from "@hermes-tabs/shared-protocol/text";
import { ITEMS } from "../dom/records.ts";
import { collapseSpace, hasFewerElementsThan, parentOf } from "../dom/tree.ts";
import { lineFor, mentionOf, nameOfLine } from "./describe.ts";

/** An element as the journal tells a person of it. */
export interface Named {
  name: string | undefined;
  /** The text of its row or dialog, which tells one "Delete" from the next. */
  within?: string;
}

const HOLDERS = `${ITEMS},dialog,[role=dialog],[role=alertdialog]`;
const CONTROLS = "button,select,[role=button],[role=menu]";
const MAX_LEVELS = 8;
const MAX_HOLDER_ELEMENTS = 200;
const MAX_WITHIN_CHARS = 120;

function isHolder(element: Element): boolean {
  const isTwin = (other: Element | null): boolean =>
    other?.localName === element.localName && other.className === element.className;
  const repeats = isTwin(element.previousElementSibling) || isTwin(element.nextElementSibling);
  return element.matches(HOLDERS) || (repeats && element.localName === "div" && element.className !== "");
}

function linesIn(element: HTMLElement): string[] {
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText keeps cells and lines apart.
  return (element.innerText ?? "").split(/[\t\n]/).map(collapseSpace);
}

function textBeside(holder: HTMLElement, name: string | undefined): string {
  const labels = [...holder.querySelectorAll<HTMLElement>(CONTROLS)].flatMap(linesIn).filter(Boolean);
  // Buttons stand at the end of a row's line, with or without a space between them.
  const withoutLabels = (line: string): string =>
    labels.reduceRight((rest, label) => (rest.endsWith(label) ? rest.slice(0, -label.length).trimEnd() : rest), line);
  return linesIn(holder)
    .map(withoutLabels)
    .filter((line) => line && line !== name)
    .join(" · ");
}

function textAround(element: Element, name: string | undefined): string | undefined {
  let holder = parentOf(element);
  for (let level = 0; holder instanceof HTMLElement && level < MAX_LEVELS; level++, holder = parentOf(holder)) {
    if (!isHolder(holder)) continue;
    // What is typed into an editable element is part of the text, and may be secret.
    if (!hasFewerElementsThan(holder, MAX_HOLDER_ELEMENTS) || holder.querySelector("[contenteditable]")) break;
    const text = textBeside(holder, name);
    if (text) return shorten(text, MAX_WITHIN_CHARS);
  }
  return undefined;
}

/** An element that is about to get input, for the agent and for the person. Afterwards it may be gone. */
export function identify(element: Element): { mention: string; named: Named } {
  const line = lineFor(element);
  const name = nameOfLine(line);
  return { mention: mentionOf(line), named: { name, within: textAround(element, name) } };
}
