import type { Activity } from "@hermes-tabs/engine/page";
import { part, setText } from "./part.ts";

/** How far a long job has come: its count, and a bar where its total is known. */
export class Meter {
  readonly #filled = part("div", "filled");
  readonly #track = part("div", "track", this.#filled);
  readonly #count = part("div", "count");
  readonly element = part("div", "meter", this.#track, this.#count);

  constructor() {
    this.element.hidden = true;
  }

  show(progress: Activity["progress"]): void {
    if (this.element.hidden !== !progress) this.element.hidden = !progress;
    if (!progress) return;
    const { done, total } = progress;
    this.#track.hidden = total === undefined;
    this.#filled.style.width = `${Math.min(done / (total ?? 1), 1) * 100}%`;
    setText(this.#count, [done, total].flatMap((count) => count?.toLocaleString() ?? []).join(" / "));
  }
}
