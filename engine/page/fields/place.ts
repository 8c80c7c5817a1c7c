import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { hasFewerElementsThan, parentOf } from "../dom/tree.ts";
import { isSecret } from "../elements/secrets.ts";
import { Walk } from "../outline/walk.ts";

// An editor in a table cell or a title vanishes when it is left. What its place shows then tells whether the edit held.

const LEVELS = 3;
const MAX_PLACE_ELEMENTS = 30;
const MAX_REMEMBERED = 200;
const places = new Map<number, { around: WeakRef<Element>[]; before: string }>();

export function notePlace(id: number, field: HTMLInputElement): void {
  const around: WeakRef<Element>[] = [];
  for (let each = parentOf(field); each && each !== document.body && around.length < LEVELS; each = parentOf(each)) {
    around.push(new WeakRef(each));
  }
  places.delete(id);
  places.set(id, { around, before: isSecret(field) ? "" : field.value });
  keepNewest(places, MAX_REMEMBERED);
}

export interface Place {
  shown: string;
  /** The field's value before the edit. */
  before: string;
}

/** Undefined where the place went with the field. */
export function placeOf(id: number): Place | undefined {
  const { around = [], before = "" } = places.get(id) ?? {};
  const place = around.map((each) => each.deref()).find((each) => each?.isConnected);
  if (!place || !hasFewerElementsThan(place, MAX_PLACE_ELEMENTS)) return undefined;
  return {
    shown: new Walk([place])
      .allLines()
      .map((line) => line.name)
      .join(" "),
    before,
  };
}
