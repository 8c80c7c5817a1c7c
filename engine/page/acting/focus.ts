import { frameIdOf } from "../dom/frames.ts";
import { elementOf, idOf } from "../dom/ids.ts";
import { contains, focusedElement } from "../dom/tree.ts";
import { mayHideRoot } from "../elements/discovery.ts";
import { offersSuggestions, roleOf } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { identify, type Named } from "../outline/identity.ts";
import { noteActedOn } from "../watching/changes.ts";
import { type InputReport, inputReport, raiseFilter, renewFilter } from "./input-filter.ts";
import type { Stroke } from "./person.ts";
import { beginTyping, noteKeyFor } from "./typing.ts";

export interface FocusedField {
  id: number;
  /** Empty where the focus is on no element. */
  mention: string;
  named?: Named;
  secret: boolean;
  editable: boolean;
  readOnly: boolean;
  /** The field offers suggestions, which come a little after the typing. */
  suggests: boolean;
  /** A closed shadow root may hold the real focus; only CDP can tell. */
  mayHideRoot: boolean;
  onMac: boolean;
  report: InputReport;
}

export type Focus = FocusedField | { frameId: string | undefined };

let lastNamed: { id: number; mention: string; named?: Named } | undefined;

/** Where keys would go. With `filter`, this frame then lets them through to that element alone. */
export function focus(filter?: { fresh: boolean; secretsToo: boolean; stroke?: Stroke }): Focus {
  const element = focusedElement() ?? document.documentElement;
  if (filter) noteKeyFor(element);
  if (roleOf(element) === "iframe") return { frameId: frameIdOf(element) };
  const id = idOf(element);
  const editable = element.matches(":read-write") || ("editContext" in element && element.editContext !== null);
  const onNothing = !editable && (element === document.body || element === document.documentElement);
  if (filter) {
    (filter.fresh ? raiseFilter : renewFilter)({ keys: element, secretsToo: filter.secretsToo, stroke: filter.stroke });
    if (!onNothing) noteActedOn(element);
    if (filter.fresh) beginTyping(element);
  }
  // Asked before every key, so the name is worked out only when the focus has moved.
  if (lastNamed?.id !== id || filter?.fresh !== false)
    lastNamed = { id, ...(onNothing ? { mention: "" } : identify(element)) };
  return {
    ...lastNamed,
    secret: isSecret(element),
    editable,
    readOnly: element.matches("input[readonly],textarea[readonly]"),
    suggests: offersSuggestions(element),
    mayHideRoot: mayHideRoot(element),
    onMac: navigator.platform.startsWith("Mac"),
    report: inputReport(),
  };
}

/** Gives an element the focus, with the caret at the end unless it has it already. False if it takes none. */
export function takeFocus(id: number): boolean {
  const element = elementOf(id);
  const hasFocus = (): boolean => contains(element, focusedElement() ?? document);
  if (hasFocus() && document.hasFocus()) return true;
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus();
  // A placeholder may give way to the field that it stands for.
  if (!element.isConnected) return focusedElement()?.matches(":read-write") ?? false;
  if (!hasFocus()) return false;
  if (element.matches(":read-write")) getSelection()?.modify("move", "forward", "documentboundary");
  return true;
}
