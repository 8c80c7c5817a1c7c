import type { InputReport } from "../../page/acting/input-filter.ts";
import type { Point } from "../../page/dom/geometry.ts";
import type { FieldKind } from "../../page/fields/probe.ts";

export interface ModelElement {
  id: number;
  /** Also its selector, after a `#`. */
  name: string;
  role: string;
  kind?: FieldKind;
  value: string;
}

const ELEMENTS: Pick<ModelElement, "name" | "role" | "kind">[] = [
  { name: "Save", role: "button" },
  { name: "Name", role: "textbox", kind: "text" },
  { name: "Street", role: "textbox", kind: "text" },
  { name: "City", role: "textbox", kind: "text" },
  { name: "Size", role: "combobox", kind: "select" },
  { name: "Agree", role: "checkbox", kind: "toggles" },
  { name: "Photo", role: "file" },
  { name: "Inbox", role: "region" },
  { name: "Card", role: "listitem" },
  { name: "Map", role: "application" },
];
const ROW_PX = 50;

export function pointOf(id: number): Point {
  return { x: 100, y: id * ROW_PX };
}

/** Every address shows this same form, with one element in each row. */
export class ModelDocument {
  readonly elements: ModelElement[] = ELEMENTS.map((each, index) => ({ ...each, id: index + 1, value: "" }));
  focused: ModelElement = this.element(1);
  report: InputReport = { arrived: false, swallowed: null, edited: false };
  scrollOffset = 0;

  constructor(
    readonly url: string,
    /** No two documents have the same. */
    readonly number: number,
  ) {}

  element(id: number | null): ModelElement {
    const element = this.elements.find((each) => each.id === id);
    if (!element) throw new Error(`The model's page has no element ${id}.`);
    return element;
  }

  elementAt({ y }: Point): ModelElement | undefined {
    return this.elements[Math.round(y / ROW_PX) - 1];
  }

  raiseFilter(): void {
    this.report = { arrived: false, swallowed: null, edited: false };
  }

  press(element: ModelElement): void {
    this.report.arrived = true;
    this.focused = element;
    if (element.kind === "toggles") element.value = String(element.value !== "true");
  }

  type(text: string): void {
    this.report.arrived = true;
    if (this.focused.kind !== "text") return;
    this.report.edited = true;
    this.focused.value += text;
  }
}
