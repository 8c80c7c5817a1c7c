import type { Point } from "@hermes-tabs/engine/page";
import { part, setText } from "./part.ts";

const GLIDE_MS = 160;
const RING_HOLD_MS = 300;
const RING_FADE_MS = 250;
const LABEL_ROOM_PX = { x: 300, y: 90 };

/**
 * The agent's pointer. It follows the action, which never waits for it. Without a GPU every frame of motion costs the
 * browser a draw of the whole page, so the ring stands still while the page answers, and quick moves are jumps.
 */
export class Pointer {
  readonly #ring = part("div", "ring");
  readonly #label = part("div", "label");
  readonly element = part("div", "pointer", this.#ring, part("div", "arrow"), this.#label);
  #movedAtMs = 0;
  #ringTimer: number | undefined;

  constructor() {
    this.element.hidden = true;
    this.element.ariaHidden = "true";
  }

  setLabel(text: string): void {
    setText(this.#label, text);
  }

  moveTo({ x, y }: Point, press: boolean): void {
    const from = this.element.style.translate;
    const to = `${x}px ${y}px`;
    const hasRested = performance.now() - this.#movedAtMs > GLIDE_MS;
    this.#movedAtMs = performance.now();
    this.element.hidden = false;
    this.element.style.translate = to;
    this.#label.classList.toggle("left", x > innerWidth - LABEL_ROOM_PX.x);
    this.#label.classList.toggle("above", y > innerHeight - LABEL_ROOM_PX.y);
    if (from && from !== to && hasRested && !matchMedia("(prefers-reduced-motion)").matches)
      this.element.animate({ translate: [from, to] }, { duration: GLIDE_MS, easing: "ease-out" });
    if (press) this.#showRing();
  }

  #showRing(): void {
    this.#ring.classList.add("pressed");
    clearTimeout(this.#ringTimer);
    this.#ringTimer = setTimeout(() => {
      this.#ring.classList.remove("pressed");
      this.#ring.animate({ opacity: [1, 0], scale: [1, 1.4] }, RING_FADE_MS);
    }, RING_HOLD_MS);
  }
}
