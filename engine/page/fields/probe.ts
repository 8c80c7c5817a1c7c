import { advise } from "@hermes-tabs/shared-protocol/advice";
import { frameIdOf } from "../dom/frames.ts";
import { elementOf, idOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { allElements, closest, hasFewerElementsThan, queryKnown } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { panelBelow } from "../elements/beside.ts";
import { isCodeEditor } from "../elements/code.ts";
import { onlyFrameIn } from "../elements/framed-editors.ts";
import { isEditor, offersSuggestions, roleOf } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { mention } from "../outline/describe.ts";
import { identify, type Named } from "../outline/identity.ts";
import { hasCalendar, needsCalendar } from "./calendars.ts";
import { rememberField } from "./identity.ts";
import { isPlainDropdown } from "./plain-lists.ts";
import { segmentsOf } from "./segments.ts";
import { holdsToggles, isToggle } from "./toggles.ts";

/** How a field takes a value. */
export type FieldKind =
  | "text"
  | "picker"
  | "calendar"
  | "select"
  | "toggles"
  | "slider"
  | "segments"
  | "dropdown"
  | "autocomplete"
  | "editor"
  | "code";

export interface Field {
  id: number;
  kind: FieldKind;
  mention: string;
  named?: Named;
  /** The value would go into a secret field as text. */
  secret: boolean;
  suggests: boolean;
  hasCalendar: boolean;
  /** The field takes several values, or is a widget that may. */
  mayTakeList: boolean;
  /** An input's type. */
  type: string;
  placeholder: string;
}

const PICKER_TYPES = ["date", "datetime-local", "month", "week", "time", "range", "color"];
const CHOOSING_KINDS: FieldKind[] = ["toggles", "dropdown", "autocomplete"];
const MAX_WRAPPER_ELEMENTS = 300;

function kindOfInput(input: HTMLInputElement, role: string): FieldKind | undefined {
  if (role === "button" || role === "file" || input.type === "hidden") return undefined;
  if (PICKER_TYPES.includes(input.type)) return "picker";
  if (needsCalendar(input)) return "calendar";
  if (!input.matches("[role=combobox],[role=combobox] *,[aria-autocomplete=list],[aria-autocomplete=both]"))
    return "text";
  if (input.readOnly || input.inputMode === "none") return "dropdown";
  // Choosing a search box's suggestion would run the search.
  return input.list || isSecret(input) || input.closest("search,[role=search]") ? "text" : "autocomplete";
}

function kindOf(element: Element): FieldKind | undefined {
  const role = roleOf(element);
  if (isToggle(element)) return "toggles";
  if (element instanceof HTMLSelectElement) return "select";
  if (element instanceof HTMLTextAreaElement) return "text";
  if (element instanceof HTMLInputElement) return kindOfInput(element, role);
  if (isCodeEditor(element)) return "code";
  if (segmentsOf(element).length > 0) return "segments";
  if (role === "slider" || role === "spinbutton") return "slider";
  if (isEditor(element)) return "editor";
  return role === "combobox" || role === "listbox" || element.ariaHasPopup === "listbox" ? "dropdown" : undefined;
}

/** Widgets that dress up a native select keep it hidden beside or within them. */
function selectBehind(widget: Element): Element | undefined {
  for (let box: Element | null = widget, level = 0; box && level < 3; box = box.parentElement, level++) {
    if (box.matches("body,form")) break;
    const near = [...box.querySelectorAll("select"), box.previousElementSibling];
    const hidden = near.filter((each) => each instanceof HTMLSelectElement && !isRendered(each));
    if (hidden.length > 0) return hidden.length === 1 ? (hidden[0] as Element) : undefined;
  }
  return undefined;
}

function fieldsIn(wrapper: Element): Element[] {
  if (!hasFewerElementsThan(wrapper, MAX_WRAPPER_ELEMENTS)) return [];
  const fields = allElements(wrapper).filter(
    (each) => each !== wrapper && kindOf(each) && isRendered(each) && each.ariaHidden !== "true",
  );
  return fields.filter((field) => !fields.some((other) => other !== field && other.contains(field)));
}

/** Tom Select does not hear of a change to its field. A widget that asks a server leaves its field nothing to choose. */
function needsItsWidget(field: Element): boolean {
  if (field.matches(".tomselected")) return true;
  const isHiddenSelect = field instanceof HTMLSelectElement && field.ariaHidden === "true";
  return isHiddenSelect && [...field.options].every(({ selected, value }) => selected || !value);
}

/** A label, a wrapper or a part of an editor stands for its field. */
function fieldFor(element: Element): Element | undefined {
  const codeEditor = closest(element, isCodeEditor);
  if (codeEditor) return codeEditor;
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  const dressing = needsItsWidget(element) && element.nextElementSibling?.querySelector("[role=combobox]");
  if (dressing) return dressing;
  const kind = kindOf(element);
  if (kind && kind !== "dropdown") return element;
  const inner = fieldsIn(element);
  if (kind) return inner.find((each) => kindOf(each) === "autocomplete") ?? element;
  if (inner.length === 1) return inner[0];
  const panel = inner.length === 0 && panelBelow(element);
  const [only, other] = panel ? fieldsIn(panel) : [];
  // One line of text there could be the search box of an open list.
  if (only && !other && !(only instanceof HTMLInputElement)) return only;
  const labelled = element.id ? queryKnown(`[aria-labelledby~="${CSS.escape(element.id)}"]`).filter(kindOf) : [];
  if (inner.length === 0 && labelled.length === 1) return labelled[0];
  const around = closest(element, (each) => isEditor(each) || roleOf(each) === "combobox");
  return around ?? (inner.length === 0 && !element.matches("input") ? selectBehind(element) : undefined);
}

export function probeField(id: number): Field {
  const named = elementOf(id);
  const field = fieldFor(named);
  const element = field ?? named;
  const kind = field ? kindOf(field) : holdsToggles(named) ? "toggles" : isPlainDropdown(named) && "dropdown";
  if (!kind) {
    const next =
      roleOf(named) === "file" ? advise`Use ${"file_upload"}.` : "Click it instead, or name the field itself.";
    throw new Refusal("not_actionable", { cause: `${mention(named)} is not a field.`, next });
  }
  rememberField(idOf(element));
  return {
    id: idOf(element),
    kind,
    ...identify(isRendered(element) ? element : named),
    secret: isSecret(element),
    suggests: kind === "text" && offersSuggestions(element),
    hasCalendar: hasCalendar(element),
    mayTakeList: element instanceof HTMLSelectElement ? element.multiple : CHOOSING_KINDS.includes(kind),
    type: element instanceof HTMLInputElement ? element.type : "",
    placeholder: element.getAttribute("placeholder") ?? "",
  };
}

/** The box around a framed editor is answered with that frame. */
export function probeFields(ids: number[]): (Field | { frameId: string | undefined })[] {
  return ids.map((id) => {
    const named = elementOf(id);
    const frame = !kindOf(named) && onlyFrameIn(named);
    return frame ? { frameId: frameIdOf(frame) } : probeField(id);
  });
}

/** For a document that is an editor as a whole. */
export function probeBody(): Field | null {
  return document.body && isEditor(document.body) ? probeField(idOf(document.body)) : null;
}
