import { quote } from "@hermes-tabs/shared-protocol/text";
import { refOf } from "../dom/ids.ts";

/** One line of an outline. */
export interface Line {
  /** What the line stands for, from one walk to the next: an element, or the first node of a run of text. */
  node: Node;
  depth: number;
  /** Empty for text. */
  role: string;
  name: string;
  /** The element that the line's ref names. */
  target?: Element;
  /** The text that names an area. A press by that name is meant for the text, and not for the area's middle. */
  title?: Node;
  /** Each after a space. */
  states: string;
  /** Hidden from screen readers, like an icon: it names a control only if nothing else does. */
  decorative?: boolean;
  /** It stands in a menu that is out of sight, but not out of the page. */
  shut?: boolean;
  /** It holds the place of a cell that reaches down from a row above, and this is that cell's text. */
  repeats?: string;
  /** It introduces or sums up other lines. No walk gives it, so no diff may miss it. */
  isHeader?: boolean;
}

export function isPlain(line: Line): boolean {
  return !line.target && line.role !== "iframe";
}

/** As it stands between the bars of its row. */
export function cellText({ name, repeats }: Line): string {
  return (repeats ?? name).replaceAll("|", "\\|");
}

/** The guess at what a nameless control is for; empty if there is none. */
export function hintOf({ states }: Line): string {
  return /^ hint="([^"]*)"/.exec(states)?.[1] ?? "";
}

/** The line with no state but its hint, which stands in for a name. */
export function withoutStates(line: Line): Line {
  const hint = hintOf(line);
  return { ...line, states: hint && ` hint="${hint}"` };
}

/** The line without its indent. Giving out a ref is what numbers an element, so format only lines that are sent. */
export function formatLine({ role, name, target, states, shut }: Line, maxNameChars?: number): string {
  const head = role && name ? `${role} ${quote(name, maxNameChars)}` : role || quote(name, maxNameChars);
  return target ? `${head} [${refOf(target)}]${states}${shut ? " hidden" : ""}` : head + states;
}

/** Where an element stands in the outline, and what it passes on to its content. */
export interface Nesting {
  depth: number;
  /** In a label whose text is already its control's name. */
  namesControl: boolean;
  pointer: boolean;
  decorative: boolean;
  inert: boolean;
  shut: boolean;
  inControl: boolean;
}
