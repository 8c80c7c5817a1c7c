import { quote } from "@hermes-tabs/shared-protocol/text";
import { optionsText } from "../../common/options.ts";
import { drawnCode, isCodeEditor, wholeCode } from "./code.ts";
import { isChecked, isDisabled, isEditor } from "./roles.ts";
import { holdsValue, isSecret } from "./secrets.ts";

const MAX_VALUE_CHARS = 300;
const MAX_LISTED_OPTIONS = 25;
const VALUELESS_TYPES = ["button", "submit", "reset", "image", "checkbox", "radio"];
const ARIA_FLAGS = ["selected", "pressed", "required", "readonly", "invalid", "busy"];

/** What a field holds, as a person would read it. Callers rule out secret fields first. */
export function shownValue(element: Element): string {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => option.label).join(", ");
  if (element instanceof HTMLInputElement) {
    if (element.files) return [...element.files].map((file) => file.name).join(", ");
    return VALUELESS_TYPES.includes(element.type) ? "" : element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
    return `${element.value}/${element.max}`;
  if (isCodeEditor(element)) return drawnCode(element);
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText keeps the breaks between paragraphs.
  if (isEditor(element)) return element.innerText.replace(/^\s*\n/, "").trimEnd();
  return element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? "";
}

function drawnCodeState(editor: Element): string {
  return ` value=${quote(drawnCode(editor), MAX_VALUE_CHARS)} (lines in view; ref_id reads all)`;
}

/** A code editor's states with all its text or, where that cannot be had, with all the lines in view. */
export function withAllCode(states: string, editor: Element, maySelect: boolean): string {
  const drawn = drawnCodeState(editor);
  const all = maySelect && !isSecret(editor) ? wholeCode(editor, { keepCaret: true }) : undefined;
  const value = ` value=${quote(all ?? drawnCode(editor))}${all === undefined ? " (lines in view; scroll for more)" : ""}`;
  return states.replace(drawn, () => value);
}

function valueState(element: Element, whole: boolean): string {
  if (isSecret(element)) return holdsValue(element) ? " secret filled" : " secret";
  if (isCodeEditor(element)) return drawnCodeState(element);
  const value = shownValue(element);
  if (whole || value.length <= MAX_VALUE_CHARS) return value && ` value=${quote(value)}`;
  return ` value=${quote(value, MAX_VALUE_CHARS)} (${value.length} characters; ref_id reads all)`;
}

function optionsState(select: HTMLSelectElement, whole: boolean): string {
  const listed = whole ? select.length : MAX_LISTED_OPTIONS;
  const isBarred = (option: Element): boolean => option.matches(":disabled") && !select.matches(":disabled");
  const options = [...select.options]
    .filter((option) => !option.hidden)
    .map((option) => (option.value && isBarred(option) ? `${option.label} (disabled)` : option.label));
  return optionsText(quote(options.slice(0, listed).join(" | ")), options.length - listed);
}

function nativeStates(element: Element, role: string, whole: boolean): string {
  if (element instanceof HTMLOptionElement) return element.selected ? " selected" : "";
  if (element.localName === "summary") return element.parentElement?.hasAttribute("open") ? " expanded" : " collapsed";
  if (!element.matches("input,textarea,select")) return "";
  const field = element as HTMLInputElement;
  let states = "";
  if (element instanceof HTMLSelectElement && role === "combobox") states += optionsState(element, whole);
  if (role === "slider") states += ` range=${quote(`${field.min || 0}..${field.max || 100}`)}`;
  if (role === "date" && field.type !== "date") states += ` type=${field.type}`;
  if (field.indeterminate) states += " mixed";
  if (field.required) states += " required";
  if (field.readOnly) states += " readonly";
  if (field.matches(":user-invalid")) states += " invalid";
  return states;
}

/** Value and states, each after a space. `whole` lifts the limits that keep a line short. */
export function statesOf(element: Element, role: string, whole: boolean): string {
  if (role === "link" && !element.getAttributeNames().some((name) => name.startsWith("aria-"))) return "";
  const native = nativeStates(element, role, whole);
  let states = valueState(element, whole) + native;
  if (element.ariaPressed === null && isChecked(element)) states += " checked";
  if (role === "slider" && element.ariaValueMax && element.localName !== "input")
    states += ` range=${quote(`${element.ariaValueMin ?? 0}..${element.ariaValueMax}`)}`;
  if (element.ariaChecked === "mixed") states += " mixed";
  if (element.ariaExpanded) states += element.ariaExpanded === "true" ? " expanded" : " collapsed";
  for (const flag of ARIA_FLAGS) {
    if (element.getAttribute(`aria-${flag}`) === "true" && !new RegExp(` ${flag}( \\w+)*$`).test(native))
      states += ` ${flag}`;
  }
  if (element.ariaCurrent && element.ariaCurrent !== "false") states += " current";
  // A table that draws only the rows in view numbers them.
  if (role === "row" && Number(element.ariaRowIndex) > 0) states += ` index=${Number(element.ariaRowIndex)}`;
  if (element.ariaSort === "ascending" || element.ariaSort === "descending") states += ` ${element.ariaSort}`;
  return isDisabled(element) ? `${states} disabled` : states;
}

/** How far an element can still scroll; empty for one that cannot. */
export function scrollState(element: Element, style: CSSStyleDeclaration): string {
  const scrolls = (overflow: string, room: number): boolean =>
    room > 4 && (overflow === "auto" || overflow === "scroll");
  const down = element.scrollHeight - element.clientHeight;
  const across = element.scrollWidth - element.clientWidth;
  if (scrolls(style.overflowY, down)) return ` scroll=${Math.round(element.scrollTop)}/${down}`;
  return scrolls(style.overflowX, across) ? ` scroll_x=${Math.round(element.scrollLeft)}/${across}` : "";
}
