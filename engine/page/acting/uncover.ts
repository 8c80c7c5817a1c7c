import { closest, elementAt, parentOf } from "../dom/tree.ts";
import { middleOf, reaches } from "../elements/spots.ts";
import { type Axis, canScroll, pageScroller } from "./scroll.ts";

// Pinned rows and columns can cover the middle of a scroller's view and both its ends, and leave a gap anywhere between.

/** Places in a view, as shares of its size. */
const PLACES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9, 0.03, 0.97];

/** The nearest scroller along one axis. */
class Track {
  private readonly scroller: Element | undefined;
  private readonly startOffset: number;

  constructor(
    private readonly surface: Element,
    private readonly axis: Axis,
  ) {
    this.scroller = closest(parentOf(surface), (each) => canScroll(each, axis));
    this.startOffset = this.offset();
  }

  /** Scrolls the surface to each place in turn, and back if the caller stops at none. */
  *places(): Generator<void> {
    const { scroller, axis } = this;
    if (!scroller) return yield;
    const box =
      scroller === pageScroller() ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect();
    const start = Math.max(box[axis], 0);
    const end = axis === "x" ? Math.min(box.right, innerWidth) : Math.min(box.bottom, innerHeight);
    for (const share of PLACES) {
      const middle = middleOf(this.surface);
      if (middle) this.scrollTo(this.offset() + middle[axis] - (start + (end - start) * share));
      yield;
    }
    this.scrollTo(this.startOffset);
  }

  private offset(): number {
    return this.scroller?.[this.axis === "x" ? "scrollLeft" : "scrollTop"] ?? 0;
  }

  private scrollTo(offset: number): void {
    this.scroller?.scrollTo({ [this.axis === "x" ? "left" : "top"]: offset, behavior: "instant" });
  }
}

/** Scrolls the surface to where the pointer reaches the target. If there is no such place, all stays as it was. */
export function uncover(target: Element, surface: Element): boolean {
  const [down, across] = [new Track(surface, "y"), new Track(surface, "x")];
  for (const _row of down.places()) {
    for (const _column of across.places()) {
      const middle = middleOf(surface);
      if (middle && reaches(elementAt(middle.x, middle.y), target)) return true;
    }
  }
  return false;
}
