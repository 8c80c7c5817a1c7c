import { part } from "./part.ts";
import { OVERLAY_STYLES } from "./styles.ts";

/** By the clock: answering each mutation would spin for ever against a page that answers back. */
const RESTORE_INTERVAL_MS = 400;

/** An element above all of the page, which comes back when the page removes, hides or covers it. */
export class TopLayer {
  readonly element = part("div", "");
  #restoring: number | undefined;

  constructor(content: Element) {
    const root = this.element.attachShadow({ mode: "closed" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(OVERLAY_STYLES);
    root.adoptedStyleSheets = [sheet];
    root.append(content);
  }

  get isUp(): boolean {
    return this.#restoring !== undefined;
  }

  raise(): void {
    if (this.isUp) return;
    this.#restoring = setInterval(() => this.#restore(), RESTORE_INTERVAL_MS);
    this.#restore();
  }

  lower(): void {
    clearInterval(this.#restoring);
    this.#restoring = undefined;
    this.element.remove();
  }

  #restore(): void {
    const { element } = this;
    const root: Element | null = document.documentElement;
    if (!root) return;
    if (element.parentNode !== root) root.append(element);
    if (element.popover !== "manual") element.popover = "manual";
    if (element.inert) element.inert = false;
    // Whatever entered the top layer last lies on top, and a cover in a closed shadow root gives no sign of itself.
    element.togglePopover(false);
    element.togglePopover(true);
  }
}
