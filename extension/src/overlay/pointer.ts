import type { Point } from "@hermes-tabs/engine/page";
import { part, setText } from "./part.ts";

const GLIDE_MS = 160;
const RING_MS = 550;
const LABEL_ROOM_PX = { x: 300, y: 90 };

/** The agent's pointer. It follows the action, which never waits for it. */
export class Pointer {
  readonly #ring = part("div", "ring");
  readonly #label = part("div", "label");
  readonly element = part("div", "pointer", this.#ring, part("div", "arrow"), this.#label);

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
    const glideMs = from && from !== to && !matchMedia("(prefers-reduced-motion)").matches ? GLIDE_MS : 0;
    this.element.hidden = false;
    this.element.style.translate = to;
    this.#label.classList.toggle("left", x > innerWidth - LABEL_ROOM_PX.x);
    this.#label.classList.toggle("above", y > innerHeight - LABEL_ROOM_PX.y);
    if (glideMs) this.element.animate({ translate: [from, to] }, { duration: glideMs, easing: "ease-out" });
    if (press) this.#ring.animate({ opacity: [1, 0], scale: [0.3, 1.2] }, { delay: glideMs, duration: RING_MS });
  }
}
