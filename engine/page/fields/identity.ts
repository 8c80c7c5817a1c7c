import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { elementOf, liveElement } from "../dom/ids.ts";
import { queryKnown } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { labelBeside } from "../elements/beside.ts";
import { drawnToggleOf, withoutTick } from "../elements/drawn-toggles.ts";
import { givenName } from "../elements/names.ts";

// Forms redraw their fields when another one changes. Within one call, a field is followed to its successor.

const MAX_REMEMBERED = 2_000;
const known = new Map<number, { tag: string; signature: string; place?: [index: number, count: number] }>();

/** The text of a box without a role is its choice, unless it is a toggle. */
function labelOf(element: Element): string {
  if (isBare(element)) return drawnToggleOf(element) ? withoutTick(element.textContent) : "";
  return labelBeside(element, element.matches("[type=checkbox],[type=radio]"));
}

function signatureOf(element: Element): string {
  const attributes = ["type", "role", "name", "placeholder"].map((name) => element.getAttribute(name));
  const name = givenName(element) || element.id || labelOf(element);
  return JSON.stringify([...attributes, name, isBare(element) && element.classList[0]]);
}

/** A box without a role has nothing to go by but its class and its place among its like. */
function isBare(element: Element): boolean {
  return !element.matches("input,select,textarea,[role],[contenteditable]");
}

function twinsOf(tag: string, signature: string): Element[] {
  return queryKnown(CSS.escape(tag)).filter((each) => signatureOf(each) === signature && isRendered(each));
}

export function rememberField(id: number): void {
  const element = elementOf(id);
  known.delete(id);
  const [tag, signature] = [element.localName, signatureOf(element)];
  const twins = isBare(element) && element.classList.length > 0 ? twinsOf(tag, signature) : undefined;
  known.set(id, { tag, signature, place: twins && [twins.indexOf(element), twins.length] });
  keepNewest(known, MAX_REMEMBERED);
}

/** The probed field, or the only one like it that has taken its place. */
export function fieldOf<Kind extends Element = HTMLElement>(id: number): Kind {
  const was = liveElement(id) ? undefined : known.get(id);
  const twins = was ? twinsOf(was.tag, was.signature) : [];
  const [index, count] = was?.place ?? [0, 1];
  return ((twins.length === count && twins[index]) || elementOf(id)) as Kind;
}
