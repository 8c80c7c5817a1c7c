import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { elementOf, liveElement } from "../dom/ids.ts";
import { queryKnown } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { givenName } from "../elements/names.ts";

// Forms redraw their fields when another one changes. Within one call, a field is followed to its successor.

const MAX_REMEMBERED = 2_000;
const known = new Map<number, { tag: string; signature: string }>();

function signatureOf(element: Element): string {
  const attributes = ["type", "role", "name", "placeholder"].map((name) => element.getAttribute(name));
  return JSON.stringify([...attributes, givenName(element) || element.id]);
}

export function rememberField(id: number): void {
  const element = elementOf(id);
  known.delete(id);
  known.set(id, { tag: element.localName, signature: signatureOf(element) });
  keepNewest(known, MAX_REMEMBERED);
}

/** The probed field, or the only one like it that has taken its place. */
export function fieldOf<Kind extends Element = HTMLElement>(id: number): Kind {
  const was = liveElement(id) ? undefined : known.get(id);
  const twins = was
    ? queryKnown(CSS.escape(was.tag)).filter((each) => signatureOf(each) === was.signature && isRendered(each))
    : [];
  return (twins.length === 1 ? twins[0] : elementOf(id)) as Kind;
}
