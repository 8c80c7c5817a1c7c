import { OPEN_PANEL_EVENT } from "@hermes-tabs/engine/content";
import type { Activity, Notice, Overlay, Point, Wish } from "@hermes-tabs/engine/page";
import { shorten } from "@hermes-tabs/shared-protocol/text";
import { Meter } from "./meter.ts";
import { part, setText } from "./part.ts";
import { Pointer } from "./pointer.ts";
import { TopLayer } from "./top-layer.ts";
import type { OverlayWords } from "./words.ts";

const IDLE_MS = 6_000;
const DRAW_LIMIT_MS = 30;
/** The engine takes Stop away sooner, when it lets go of the tab. One that still shows has lost its worker. */
const RESTING_LIMIT_MS = 6 * 60_000;
/** No question waits this long, so one that still shows has lost its worker. */
const QUESTION_LIMIT_MS = 115_000;
const MAX_LABEL_CHARS = 120;
const MAX_DETAIL_CHARS = 240;
const EDGES = ["top", "bottom", "left", "right"];

function covers(element: Element, { x, y }: Point): boolean {
  const box = element.getBoundingClientRect();
  return box.width > 0 && x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
}

function detailOf(notice: Notice): string {
  if (notice.kind === "question") return notice.origin;
  return notice.kind === "recording" ? "" : notice.message;
}

/** The frame, the pointer and the bar with Stop. */
export class PageOverlay implements Overlay {
  readonly #words: OverlayWords;
  readonly #tell: (wish: Wish) => void;
  readonly #headline = part("div", "headline");
  readonly #detail = part("div", "detail");
  readonly #stopButton = part("button", "stop");
  readonly #windowButton = part("button", "offer");
  readonly #panelButton = part("button", "offer");
  readonly #meter = new Meter();
  readonly #bar = part(
    "div",
    "bar",
    part("div", "text", this.#headline, this.#detail, this.#meter.element),
    this.#windowButton,
    this.#panelButton,
    this.#stopButton,
  );
  readonly #pointer = new Pointer();
  readonly #stage = part(
    "div",
    "stage",
    ...EDGES.map((edge) => part("div", `edge ${edge}`)),
    this.#pointer.element,
    this.#bar,
  );
  readonly #layer = new TopLayer(this.#stage);
  readonly element = this.#layer.element;
  #notice: Notice | undefined;
  #label = "";
  readonly #undrawn: (() => void)[] = [];
  #pointedAt: Point | undefined;
  #drawTimer: number | undefined;
  #idleTimer: number | undefined;
  #questionTimer: number | undefined;

  constructor(words: OverlayWords, tell: (wish: Wish) => void) {
    this.#words = words;
    this.#tell = tell;
    this.#bar.role = "status";
    this.#stopButton.textContent = words.stop;
    this.#stopButton.title = words.controlling;
    this.#windowButton.textContent = words.showWindow;
    this.#panelButton.textContent = words.journal;
    // The agent's Tab key must not reach these buttons. A person at the keyboard can use the shortcut and the menu.
    this.#stopButton.tabIndex = this.#windowButton.tabIndex = this.#panelButton.tabIndex = -1;
    this.#stopButton.addEventListener("click", (event) => event.isTrusted && tell("stop"));
    this.#windowButton.addEventListener("click", (event) => event.isTrusted && tell("showWindow"));
    this.#panelButton.addEventListener(
      "click",
      (event) => event.isTrusted && dispatchEvent(new Event(OPEN_PANEL_EVENT)),
    );
  }

  offerStop(): void {
    if (this.#layer.isUp) return;
    this.#wake();
    this.#rest();
  }

  show({ label = "", progress }: Activity): void {
    this.#drawSoon(() => {
      this.#label = shorten(label, MAX_LABEL_CHARS);
      this.#meter.show(progress);
    });
  }

  point(at: Point, press: boolean): void {
    this.#pointedAt = at;
    this.#drawSoon(() => this.#pointer.moveTo(at, press));
  }

  draw(): void {
    const changes = this.#takeUndrawn();
    if (changes.length === 0) return;
    for (const change of changes) change();
    this.#wake();
    // The bar may have grown over the point of a press that is still to come.
    if (this.#pointedAt) this.dodge(this.#pointedAt);
    this.#pointedAt = undefined;
  }

  dodge(at: Point): boolean {
    if (!this.#layer.isUp || !covers(this.#bar, at)) return false;
    this.#bar.classList.toggle("aside");
    return true;
  }

  setHidden(hidden: boolean): void {
    this.draw();
    this.#stage.style.visibility = hidden ? "hidden" : "";
  }

  setNotice(notice: Notice | undefined): void {
    this.#notice = notice;
    clearTimeout(this.#questionTimer);
    if (notice?.kind === "question")
      this.#questionTimer = setTimeout(() => this.setNotice(undefined), QUESTION_LIMIT_MS);
    if (notice || this.#layer.isUp) this.#wake();
  }

  remove(): void {
    this.#takeUndrawn();
    clearTimeout(this.#idleTimer);
    removeEventListener("pointerdown", this.#stopOnPress, true);
    this.#pointer.element.hidden = true;
    this.#layer.lower();
  }

  /** Goes by place, because a modal dialog makes the button inert, and a page can lay things over it. */
  readonly #stopOnPress = (event: PointerEvent): void => {
    if (!event.isTrusted || !covers(this.#stopButton, event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#tell("stop");
  };

  #drawSoon(change: () => void): void {
    this.#undrawn.push(change);
    if (this.#layer.isUp) this.#drawTimer ??= setTimeout(() => this.draw(), DRAW_LIMIT_MS);
    else this.draw();
  }

  #takeUndrawn(): (() => void)[] {
    clearTimeout(this.#drawTimer);
    this.#drawTimer = undefined;
    return this.#undrawn.splice(0);
  }

  #wake(): void {
    const notice = this.#notice;
    const labelInBar = this.#pointer.element.hidden ? this.#label : "";
    setText(this.#headline, this.#words[notice?.kind ?? "controlling"]);
    setText(this.#detail, notice ? shorten(detailOf(notice), MAX_DETAIL_CHARS) : labelInBar);
    this.#pointer.setLabel(notice ? "" : this.#label);
    this.#stage.classList.toggle("waiting", notice !== undefined);
    this.#stage.classList.remove("resting");
    this.#windowButton.hidden = !notice || notice.kind === "recording";
    this.#panelButton.hidden = notice !== undefined;
    this.#layer.raise();
    addEventListener("pointerdown", this.#stopOnPress, true);
    clearTimeout(this.#idleTimer);
    if (!notice) this.#idleTimer = setTimeout(() => this.#rest(), IDLE_MS);
  }

  /** Only Stop stays, and in its place, since the person may be about to press it. */
  #rest(): void {
    this.#stage.classList.add("resting");
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.remove(), RESTING_LIMIT_MS);
  }
}
