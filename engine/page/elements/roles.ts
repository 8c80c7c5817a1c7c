import type { Gesture } from "../../common/bridge.ts";
import { isCodeEditor } from "./code.ts";
import { drawnToggleOf } from "./drawn-toggles.ts";

function words(list: string): ReadonlySet<string> {
  return new Set(list.split(" "));
}

/** Controls that are named by what is written in them. */
export const PRESSABLE_ROLES = words(
  "button link checkbox radio switch tab option menuitem menuitemcheckbox menuitemradio treeitem clickable draggable",
);
/** Controls that hold a value. */
export const FIELD_ROLES = words("textbox searchbox combobox spinbutton slider file date time color");
/** Groups that get a line, with their content indented below it. */
export const GROUP_ROLES = words(
  "main navigation dialog alertdialog alert table grid treegrid listbox menu menubar tablist tree radiogroup application",
);
/** Groups that are worth a line only when they have a name. */
export const NAMED_GROUP_ROLES = words("form search region group toolbar tabpanel complementary log feed list");
const OTHER_ROLES = words("row cell img progressbar meter");

const TAG_ROLES = new Map(
  Object.entries({
    button: "button",
    summary: "button",
    textarea: "textbox",
    option: "option",
    img: "img",
    svg: "img",
    canvas: "canvas",
    video: "video",
    audio: "audio",
    iframe: "iframe",
    frame: "iframe",
    embed: "iframe",
    progress: "progressbar",
    meter: "meter",
    main: "main",
    nav: "navigation",
    dialog: "dialog",
    table: "table",
    tr: "row",
    td: "cell",
    th: "cell",
    form: "form",
    search: "search",
    section: "region",
    fieldset: "group",
    aside: "complementary",
    h1: "h1",
    h2: "h2",
    h3: "h3",
    h4: "h4",
    h5: "h5",
    h6: "h6",
  }),
);
const INPUT_ROLES = new Map(
  Object.entries({
    button: "button",
    submit: "button",
    reset: "button",
    image: "button",
    checkbox: "checkbox",
    radio: "radio",
    range: "slider",
    number: "spinbutton",
    search: "searchbox",
    file: "file",
    color: "color",
    date: "date",
    "datetime-local": "date",
    month: "date",
    week: "date",
    time: "time",
  }),
);
const ROLE_SYNONYMS = new Map(
  Object.entries({
    gridcell: "cell",
    columnheader: "cell",
    rowheader: "cell",
    image: "img",
    "doc-noteref": "link",
    "doc-backlink": "link",
  }),
);

export function isControlRole(role: string): boolean {
  return PRESSABLE_ROLES.has(role) || FIELD_ROLES.has(role);
}

export function isHeadingRole(role: string): boolean {
  return role.length === 2 && role[0] === "h";
}

export function isEditor(element: Element): element is HTMLElement {
  if (!(element instanceof HTMLElement)) return false;
  if ((element.localName === "body" && document.designMode === "on") || isCodeEditor(element)) return true;
  return (
    element.hasAttribute("contenteditable") && element.isContentEditable && !element.parentElement?.isContentEditable
  );
}

function nativeRole(element: Element, tag: string): string {
  if (tag === "a" || tag === "area")
    return element.hasAttribute("href") || element.hasAttribute("xlink:href") ? "link" : "";
  if (element instanceof HTMLInputElement)
    return INPUT_ROLES.get(element.type) ?? (element.list ? "combobox" : "textbox");
  if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? "listbox" : "combobox";
  if (element instanceof HTMLObjectElement && element.contentWindow) return "iframe";
  return TAG_ROLES.get(tag) ?? "";
}

/** Only words from our own lists, since a role stands outside quotes. */
function statedRole(element: Element): string | undefined {
  const stated = element.getAttribute("role")?.trim().toLowerCase().split(/\s+/)[0];
  if (!stated) return undefined;
  if (stated === "none" || stated === "presentation") return "";
  if (stated === "heading") return `h${/^[1-6]$/.exec(element.getAttribute("aria-level") ?? "")?.[0] ?? 2}`;
  const role = ROLE_SYNONYMS.get(stated) ?? stated;
  return isControlRole(role) || GROUP_ROLES.has(role) || NAMED_GROUP_ROLES.has(role) || OTHER_ROLES.has(role)
    ? role
    : undefined;
}

/** The role as the outline spells it; empty for an element that only holds content. */
export function roleOf(element: Element): string {
  const native = nativeRole(element, element.localName);
  if (native === "iframe") return native;
  const stated = statedRole(element);
  if (stated !== undefined && isControlRole(stated)) return stated;
  if (isEditor(element)) return "textbox";
  // No role attribute can take the function out of a native control.
  return isControlRole(native) ? native : (stated ?? native);
}

const ACTION_ATTRIBUTES = "[data-action],[data-act],[data-click],[data-nav],[data-route],[data-href]";
const listening = new WeakMap<Element, Gesture[]>();

export function noteListeners(element: Element, gestures: Gesture[]): void {
  listening.set(element, gestures);
}

export function hasAnyListener(element: Element): boolean {
  return listening.has(element);
}

/** Many applications have one listener for the whole page, which goes by such an attribute. */
function namesAction(element: Element): boolean {
  if (!element.matches(ACTION_ATTRIBUTES) || element.localName === "form") return false;
  // Stimulus and its like name the event, which need not be a click.
  const action = element.getAttribute("data-action") ?? "";
  return !/(->|:)\S+#/.test(action) || /\bclick\b/.test(action);
}

export function hasListener(element: Element, gesture: Gesture = "click"): boolean {
  return listening.get(element)?.includes(gesture) || (gesture === "click" && namesAction(element));
}

export function takesClicks(element: Element): boolean {
  return hasListener(element) || element.hasAttribute("onclick") || getComputedStyle(element).cursor === "pointer";
}

export function isDisabled(element: Element): boolean {
  // `aria-disabled` also holds for the controls inside, up to one that says otherwise.
  return element.matches(":disabled") || element.closest("[aria-disabled]")?.ariaDisabled === "true";
}

export function isChecked(element: Element): boolean {
  if (element instanceof HTMLInputElement && (element.type === "checkbox" || element.type === "radio"))
    return element.checked;
  const stated = element.getAttribute("aria-checked") ?? element.getAttribute("aria-pressed");
  return stated === null ? drawnToggleOf(element)?.isOn === true : stated === "true";
}

export function offersSuggestions(element: Element): boolean {
  return element.matches("[role=combobox],[role=combobox] *,[aria-autocomplete],[list],[type=search],[role=searchbox]");
}
