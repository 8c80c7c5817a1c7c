import { childrenOf, closest, collapseSpace, hasFewerElementsThan, isElement, parentOf } from "./dom.ts";
import { foldCell, foldClickable, foldControl, foldLeadingText } from "./fold.ts";
import type { Line } from "./line.ts";
import { noteHidden } from "./memory.ts";
import { givenName, hasAriaName } from "./names.ts";
import { isOverlay } from "./presence.ts";
import {
  GROUP_ROLES,
  hasListener,
  isControlRole,
  isEditor,
  isHeadingRole,
  NAMED_GROUP_ROLES,
  roleOf,
} from "./roles.ts";
import { isMasked } from "./secrets.ts";
import { scrollState, statesOf } from "./states.ts";
import { isFoldedAway, isRendered } from "./visibility.ts";

export interface WalkOptions {
  /** Elements to leave out, with all that is in them. */
  skip?(element: Element): boolean;
  /** The element whose long value or list of options is given whole. */
  whole?: Element;
}

/** An open element on the walk's stack, and what its content inherits. */
interface Level {
  element: Element | undefined;
  children: readonly Node[];
  next: number;
  depth: number;
  breaksText: boolean;
  /** Its text is not drawn, or is already a control's name. */
  textless: boolean;
  namesControl: boolean;
  pointer: boolean;
  decorative: boolean;
  inert: boolean;
  inControl: boolean;
}

const UNREAD_TAGS = new Set([
  "script",
  "style",
  "template",
  "noscript",
  "head",
  "title",
  "desc",
  "defs",
  "symbol",
  "datalist",
]);
const CHILDLESS_TAGS = new Set([
  "input",
  "textarea",
  "img",
  "video",
  "audio",
  "progress",
  "meter",
  "iframe",
  "frame",
  "embed",
]);
const MEDIA_ROLES = new Set(["canvas", "video", "audio"]);
const GRAB_CURSORS = new Set(["grab", "move"]);
const ONLY_SEPARATORS = /^[\s,.;:|·•()[\]\u200b-\u200d\ufeff]*$/;
/** Past this size an element is not folded into one line, which also bounds the recursion. */
export const FOLD_LIMIT = 200;

function inheritedBy(roots: readonly Node[]): Level {
  const parent = roots[0] && parentOf(roots[0]);
  const style = parent && getComputedStyle(parent);
  return {
    element: parent,
    children: roots,
    next: 0,
    depth: 0,
    breaksText: true,
    namesControl: false,
    decorative: false,
    inControl: false,
    textless: style !== undefined && (style.visibility !== "visible" || isMasked(style)),
    pointer: style?.cursor === "pointer",
    inert: closest(parent, (element) => element.hasAttribute("inert")) !== undefined,
  };
}

/** Turns the drawn page into lines. Its stack is explicit, so it can pause and any depth is safe. */
export class Walk {
  private readonly stack: Level[];
  private readonly ready: Line[] = [];
  private taken = 0;
  private run: { text: string; node: Node; level: Level } | undefined;

  constructor(
    roots: readonly Node[],
    private readonly options: WalkOptions = {},
    start: Level = inheritedBy(roots),
  ) {
    this.stack = [start];
  }

  /** Undefined at the end. */
  nextLine(): Line | undefined {
    while (this.taken === this.ready.length && this.stack.length > 0) {
      this.ready.length = this.taken = 0;
      this.step();
    }
    return this.taken < this.ready.length ? this.ready[this.taken++] : undefined;
  }

  allLines(): Line[] {
    while (this.stack.length > 0) this.step();
    return this.ready.splice(this.taken);
  }

  private step(): void {
    const level = this.stack[this.stack.length - 1] as Level;
    const node = level.children[level.next++];
    if (!node) {
      this.stack.pop();
      if (level.breaksText) this.endRun();
    } else if (isElement(node)) this.enter(node, level);
    else if (node instanceof Text && !level.textless) this.addText(node.data, node, level);
  }

  private addText(text: string, node: Node, level: Level): void {
    if (this.run && level.inControl && this.run.level.decorative !== level.decorative) this.endRun();
    if (this.run) this.run.text += text;
    else if (/\S/.test(text)) this.run = { text, node, level };
  }

  private endRun(): void {
    if (!this.run) return;
    const { text, node, level } = this.run;
    this.run = undefined;
    if (!level.inControl && ONLY_SEPARATORS.test(text)) return;
    const keepsLines =
      text.includes("\n") && level.element && getComputedStyle(level.element).whiteSpaceCollapse !== "collapse";
    const name = keepsLines ? text.replace(/^\s*\n|\s+$/g, "") : collapseSpace(text);
    this.ready.push({ node, depth: level.depth, role: "", name, states: "", decorative: level.decorative });
  }

  private emit(lines: Line[]): void {
    this.endRun();
    for (const line of lines) this.ready.push(line);
  }

  private enter(element: Element, parent: Level): void {
    const tag = element.localName;
    if (UNREAD_TAGS.has(tag) || isOverlay(element) || this.options.skip?.(element)) return;
    if (tag === "br") {
      this.addText("\n", element, parent);
      return;
    }
    const style = getComputedStyle(element);
    const { display } = style;
    const inline = display === "inline" || display === "contents";
    const clips = !inline && style.overflow !== "visible";
    if (display === "none" || display === "" || (clips && isFoldedAway(element, style))) {
      noteHidden(element);
      return;
    }
    const visible = style.visibility === "visible";
    if (!visible) noteHidden(element);

    const { cursor } = style;
    const level = this.levelFor(element, parent, style, inline);
    level.pointer = cursor === "pointer" || GRAB_CURSORS.has(cursor);
    level.textless = !visible || level.namesControl || isMasked(style);
    if (level.breaksText) this.endRun();
    else if (!inline && this.run) this.run.text += " ";

    const scrolls =
      clips && element !== document.body && element !== document.documentElement ? scrollState(element, style) : "";
    if (!visible || !this.describe(element, level, parent, scrolls)) this.stack.push(level);
  }

  private levelFor(element: Element, parent: Level, style: CSSStyleDeclaration, inline: boolean): Level {
    const control = element instanceof HTMLLabelElement ? element.control : null;
    return {
      element,
      children: !inline && style.contentVisibility === "hidden" ? [] : drawnChildren(element),
      next: 0,
      depth: parent.depth,
      breaksText: !inline && !style.display.startsWith("inline"),
      textless: false,
      namesControl:
        parent.namesControl ||
        (control !== null && !hasAriaName(control) && (isRendered(control) || standsFor(control))),
      pointer: false,
      decorative: parent.decorative || element.getAttribute("aria-hidden") === "true",
      inert: parent.inert || element.hasAttribute("inert"),
      inControl: parent.inControl,
    };
  }

  /** Emits the element's own line, if it has one. True if that took care of its content too. */
  private describe(element: Element, level: Level, parent: Level, scrolls: string): boolean {
    const role = roleOf(element);
    const head: Line = {
      node: element,
      depth: level.depth,
      role,
      name: "",
      states: scrolls,
      decorative: level.decorative,
    };
    if (element instanceof HTMLLabelElement && element.control) return this.describeLabel(element.control, head);
    if (role === "iframe") {
      this.emit([{ ...head, name: givenName(element) || element.getAttribute("title") || "" }]);
      return true;
    }
    const looksClickable = (level.pointer && !parent.pointer) || element.getAttribute("draggable") === "true";
    const reacts =
      !parent.inControl && !level.namesControl && (looksClickable || hasListener(element) || isTabStop(element));
    const isRoot = element === document.body || element === document.documentElement;
    if (isControlRole(role) || MEDIA_ROLES.has(role) || element instanceof HTMLSelectElement) {
      if (level.inert) head.states += " inert";
      return this.describeControl(element, { ...head, target: element }, level);
    }
    const name = role === "img" || GROUP_ROLES.has(role) || NAMED_GROUP_ROLES.has(role) ? givenName(element) : "";
    if (role !== "img" && (scrolls || GROUP_ROLES.has(role) || name)) {
      const isTarget = scrolls !== "" || role === "listbox" || (reacts && name !== "");
      return this.openGroup(
        { ...head, role: role || "scroller", name: name || givenName(element), target: isTarget ? element : undefined },
        level,
      );
    }
    const foldsText = role === "row" || role === "cell" || isHeadingRole(role);
    if ((foldsText || (reacts && !isRoot)) && hasFewerElementsThan(element, FOLD_LIMIT)) {
      this.emit(this.fold(element, head, level, reacts, looksClickable));
      return true;
    }
    if (role === "progressbar" || role === "meter")
      this.emit([{ ...head, name: givenName(element), states: statesOf(element, role, false) }]);
    else if (name) this.emit([{ ...head, name }]);
    return false;
  }

  private fold(element: Element, head: Line, level: Level, reacts: boolean, looksClickable: boolean): Line[] {
    const content = this.contentOf(level);
    if (head.role === "row" || isHeadingRole(head.role)) {
      const line = reacts ? { ...head, target: element, states: statesOf(element, head.role, false) } : head;
      return foldLeadingText(line, content, head.role === "row" ? " | " : " ");
    }
    if (!reacts) return foldCell(head, content);
    const role = head.role || (element.getAttribute("draggable") === "true" ? "draggable" : "clickable");
    return foldClickable({ ...head, role, target: element }, element, content, looksClickable);
  }

  /** A checkbox or file input that is hidden behind its label is listed in the label's place. */
  private describeLabel(control: Element, head: Line): boolean {
    if (!isRendered(control) && standsFor(control)) {
      this.emit(foldControl({ ...head, node: control, role: roleOf(control), target: control }, control, [], false));
    }
    return false;
  }

  private describeControl(element: Element, head: Line, level: Level): boolean {
    const whole = element === this.options.whole;
    if (isEditor(element) || (element instanceof HTMLSelectElement && head.role !== "listbox")) level.children = [];
    if (head.role !== "listbox" && (level.children.length === 0 || hasFewerElementsThan(element, FOLD_LIMIT))) {
      const content = this.contentOf({
        ...level,
        inControl: true,
        decorative: false,
        namesControl: false,
        textless: isMasked(getComputedStyle(element)),
      });
      this.emit(foldControl(head, element, content, whole));
      return true;
    }
    return this.openGroup(
      { ...head, name: givenName(element), states: statesOf(element, head.role, whole) + head.states },
      level,
    );
  }

  private openGroup(head: Line, level: Level): boolean {
    this.emit([head]);
    level.depth += 1;
    level.breaksText = true;
    return false;
  }

  private contentOf(level: Level): Line[] {
    if (level.children.length === 0) return [];
    return new Walk(level.children, this.options, { ...level, depth: level.depth + 1, breaksText: true }).allLines();
  }
}

function drawnChildren(element: Element): Node[] {
  if (CHILDLESS_TAGS.has(element.localName)) return [];
  if (element instanceof HTMLDetailsElement && !element.open) {
    for (const child of element.children) if (child.localName !== "summary") noteHidden(child);
    return [...element.querySelectorAll(":scope > summary")].slice(0, 1);
  }
  return childrenOf(element);
}

function standsFor(control: Element): boolean {
  return control instanceof HTMLInputElement && ["checkbox", "radio", "file"].includes(control.type);
}

function isTabStop(element: Element): boolean {
  return element.getAttribute("tabindex") === "0" && element.localName !== "pre";
}
