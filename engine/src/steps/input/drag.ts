import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Point } from "../../../page/api.ts";
import type { Clearance, DragWatch } from "../../gate/powers/clearance.ts";
import type { Action } from "../watching/action.ts";
import { click, fateOfPress, prepareToPress } from "./click.ts";
import { type InReach, type PointerTarget, reach } from "./reach.ts";

/** Libraries spend the first moves on deciding that this is a drag. */
const START_NUDGES_PX = [3, 8, 14];
/** Some start a drag only after a long press. */
const HOLD_MS = 300;
const GLIDE_STEPS = 8;
/** Each move takes a frame, so a path of many points gets fewer moves between them. */
const MAX_PATH_MOVES = 100;
const FRAME_WAIT_MS = 100;
/** Of a call's time, this much is kept for the release and the reply. */
const REPLY_MARGIN_MS = 3_000;

/** How the button is held. */
export interface Grip {
  modifiers: number;
  /** How long it stays down before it moves or is let go. */
  holdMs: number;
}

function between(start: Point, end: Point, share: number): Point {
  return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
}

/** A held button. It moves as a pointer until the browser starts its own drag and drop, then as that. */
class Drag {
  private readonly watch: DragWatch;
  private entered = false;
  private held = false;

  constructor(
    private readonly action: Action,
    public clearance: Clearance,
    private at: Point,
    private readonly modifiers: number,
  ) {
    this.watch = clearance.watchDrag();
  }

  async press(): Promise<void> {
    this.held = true;
    await Promise.all([
      this.clearance.mouse({ type: "mouseMoved", ...this.at }),
      this.clearance.mouse({
        type: "mousePressed",
        ...this.at,
        modifiers: this.modifiers,
        button: "left",
        buttons: 1,
        clickCount: 1,
        force: 0.5,
      }),
    ]);
  }

  async moveTo(point: Point): Promise<void> {
    const { clearance, modifiers } = this;
    const { data } = this.watch;
    this.at = point;
    if (!data) {
      await clearance.mouse({
        type: "mouseMoved",
        ...point,
        modifiers,
        button: "left",
        buttons: 1,
        force: 0.5,
      });
      return;
    }
    if (!this.entered) await clearance.drag({ type: "dragEnter", ...point, data, modifiers });
    this.entered = true;
    await clearance.drag({ type: "dragOver", ...point, data, modifiers });
  }

  async nudgeTowards(goal: Point): Promise<void> {
    const start = this.at;
    const distance = Math.hypot(goal.x - start.x, goal.y - start.y);
    for (const px of START_NUDGES_PX) if (px < distance) await this.moveTo(between(start, goal, px / distance));
  }

  async glideTo(end: Point, steps: number): Promise<void> {
    const start = this.at;
    for (let step = 1; step <= steps; step++) await this.moveTo(between(start, end, step / steps));
  }

  /** Libraries find the place of a drop in the frame after a move. */
  async rest(): Promise<void> {
    const { powers } = this.action;
    await powers.progress.within(powers.housekeeping().nextFrame(), FRAME_WAIT_MS);
    await this.moveTo(this.at);
  }

  async drop(): Promise<void> {
    const { clearance, at, modifiers } = this;
    const { data } = this.watch;
    this.held = false;
    if (data) await clearance.drag({ type: "drop", ...at, data, modifiers });
    else
      await clearance.mouse({
        type: "mouseReleased",
        ...at,
        modifiers,
        button: "left",
        buttons: 0,
        clickCount: 1,
      });
  }

  /** Whatever happened, the button is not left down. */
  end(): void {
    this.watch.end(this.held);
  }
}

/** Dropping into a field is a way of typing. */
async function clearDrop(action: Action, end: InReach): Promise<Clearance> {
  if (end.editable || end.secret) action.powers.checkTyping(end.frame, end);
  action.watch(end.frame);
  return action.powers.clear("drag", end);
}

/** Puts the button down, and keeps it there for `holdMs` or until the page navigates. Gives how long that was. */
async function pressAndHold(action: Action, button: Drag, at: InReach, holdMs: number): Promise<number> {
  const { progress } = action.powers;
  await button.press();
  if ((await fateOfPress(action, at)) === "missed")
    throw new ToolError("not_actionable", {
      cause: `${at.mention} moved away; nothing was pressed.`,
      next: "Try again.",
    });
  const startMs = progress.now();
  await progress.until(() => action.navigated, Math.min(holdMs, Math.max(progress.remainingMs() - REPLY_MARGIN_MS, 0)));
  return Math.min(progress.now() - startMs, holdMs);
}

export async function hold(action: Action, target: PointerTarget, { holdMs, modifiers }: Grip): Promise<void> {
  const { at, clearance } = await prepareToPress(action, "click", target);
  if (at.hasNativeList) return void (await click(action, target));
  const button = new Drag(action, clearance, at.point, modifiers);
  try {
    await clearance.intend({
      element: at.mention,
      named: [at.named],
      point: at.point,
      did: `Pressed and held ${at.mention}.`,
    });
    const heldMs = await pressAndHold(action, button, at, holdMs);
    const ending = action.navigated ? ", until the page navigated" : "";
    if (!action.navigated) await button.drop();
    action.did = `Held ${at.mention} for ${Number((heldMs / 1000).toFixed(1))} s${ending}.`;
  } finally {
    button.end();
  }
}

/** A point outside the viewport would cut the stroke short, so that is refused before the press. */
async function checkInView({ powers }: Action, points: Point[]): Promise<void> {
  if (points.length === 0) return;
  const { width, height } = await powers.page(powers.top).viewport();
  if (points.every(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)) return;
  throw new ToolError("not_actionable", {
    cause: "The path leaves the viewport; nothing was dragged.",
    next: "Scroll until all of it is in view, and take its points from a new screenshot.",
  });
}

/** Drags from the first stop to the last. Those between are points that the pointer passes through. */
export async function drag(action: Action, stops: PointerTarget[], { holdMs, modifiers }: Grip): Promise<void> {
  const { powers } = action;
  const [from, to] = [stops[0], stops.at(-1)];
  if (!from || !to) throw new TypeError("a drag has no stops");
  const via = stops.slice(1, -1).flatMap((stop) => ("frame" in stop ? [] : stop));
  await checkInView(action, via);
  const planned = await reach(powers, to, false);
  await clearDrop(action, planned);
  const { at: start, clearance } = await prepareToPress(action, "drag", from);
  if (start.secret) powers.checkTyping(start.frame, start);
  // Reaching the start may have scrolled. Once the drag is under way, its ghost may cover the end.
  const before = "frame" in to && (start.shifted || start.frame !== planned.frame) ? undefined : planned;
  const dragging = new Drag(action, clearance, start.point, modifiers);
  try {
    await clearance.intend({
      element: start.mention,
      named: [start.named],
      did: `Began to drag ${start.mention}.`,
      partial: true,
    });
    // A pen that rests leaves a blot.
    await pressAndHold(action, dragging, start, holdMs || (via.length > 0 ? 0 : HOLD_MS));
    await dragging.nudgeTowards(via[0] ?? planned.point);
    const steps = Math.min(Math.ceil(MAX_PATH_MOVES / (via.length + 1)), GLIDE_STEPS);
    for (const point of via) await dragging.glideTo(point, steps);
    const end = before ?? (await reach(powers, to, false));
    await action.inputReport(end.frame);
    await dragging.glideTo(end.point, steps);
    await dragging.rest();
    // Judged once more by what lies there now.
    dragging.clearance = await clearDrop(action, await reach(powers, end.point, false));
    const way = via.length > 0 ? ` along ${stops.length} points` : "";
    await dragging.clearance.intend({
      element: start.mention,
      named: [end.named],
      did: `Dragged ${start.mention}${way} to ${end.mention}.`,
    });
    await dragging.drop();
  } finally {
    dragging.end();
  }
}
