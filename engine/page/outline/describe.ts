import { quote, shorten } from "@hermes-tabs/shared-protocol/text";
import { elementOf } from "../dom/ids.ts";
import { collapseSpace } from "../dom/tree.ts";
import { givenName, hintFor } from "../elements/names.ts";
import { roleOf } from "../elements/roles.ts";
import { formatLine, hintOf, type Line, withoutStates } from "./line.ts";
import { Walk } from "./walk.ts";

const MAX_NAME_CHARS = 80;

/** A line with a ref for any element, also one that the outline would give none. */
export function lineFor(element: Element): Line {
  const first = new Walk([element]).nextLine();
  if (first?.target === element) return first;
  const name = collapseSpace(givenName(element) || (first?.name ?? ""));
  const hint = name ? "" : hintFor(element);
  const role = roleOf(element) || (/^[a-z]{1,10}$/.test(element.localName) ? element.localName : "element");
  return { node: element, depth: 0, role, name, target: element, states: hint && ` hint=${quote(hint)}` };
}

export function mentionOf(line: Line): string {
  return formatLine(withoutStates(line), MAX_NAME_CHARS);
}

export function nameOfLine(line: Line): string | undefined {
  return shorten(line.name || hintOf(line), MAX_NAME_CHARS) || undefined;
}

/** Role, name and ref, for use in a sentence. */
export function mention(element: Element): string {
  return mentionOf(lineFor(element));
}

/** The name alone, for a person, to whom a role or a ref means nothing. */
export function nameElement(id: number): string | undefined {
  return nameOfLine(lineFor(elementOf(id)));
}
