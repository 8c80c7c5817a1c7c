import type { Activity, Wish } from "../../common/bridge.ts";
import type { Point } from "./geometry.ts";

/** What the tab tells the person beside the agent's activity. No answer is ever taken in the page. */
export type Notice =
  { kind: "question"; origin: string } | { kind: "handover" | "pick"; message: string } | { kind: "recording" };

/**
 * What the person sees of the agent, in the top document. The host supplies it, and it lives in the engine's own
 * world, so that showing it costs an action no round trip. No method may wait.
 */
export interface Overlay {
  /** The overlay's one element in the page, which outlines, diffs and hit tests leave out. */
  readonly element: Element;
  /** The agent is at work. */
  show(activity: Activity): void;
  /** Shows at least a small Stop. */
  offerStop(): void;
  /** Glides the pointer there, with a ring for a press. */
  point(at: Point, press: boolean): void;
  /**
   * `show` and `point` take effect with this, or a moment later by themselves. A page is drawn once in 17 ms, and a turn
   * that went to the overlay just before a click would make the click's own result wait for the next.
   */
  draw(): void;
  /** Moves whatever takes clicks away from a point that the agent is about to touch. True if something had to move. */
  dodge(at: Point): boolean;
  /** Hidden for the time of a screenshot. */
  setHidden(hidden: boolean): void;
  setNotice(notice: Notice | undefined): void;
  /** Leaves the page at once. */
  remove(): void;
}

/** Called once for a top document, when it is first needed. `tell` passes on what the person pressed. */
export type CreateOverlay = (tell: (wish: Wish) => void) => Overlay;
