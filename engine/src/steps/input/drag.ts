import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Point } from "../../../page/api.ts";
import type { Clearance, DragWatch } from "../../gate/powers/clearance.ts";
import type { Action } from "../watching/action.ts";
import { fateOfPress, prepareToPress } from "./click.ts";
import { type InReach, type PointerTarget, reach } from "./reach.ts";

/** Libraries spend the first moves on deciding that this is a drag. */
const START_NUDGES_PX = [3, 8, 14];
/** Some start a drag only after a long press. */
const HOLD_MS = 300;
const PATH_STEPS = 8;
const FRAME_WAIT_MS = 100;

/** A held button. It moves as a pointer until the browser starts its own drag and drop, then as that. */
class Drag {
  private readonly watch: DragWatch;
  private entered = false;
  private held = false;

  constructor(
    private readonly action: Action,
    public clearance: Clearance,
    private at: Point,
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
        button: "left",
        buttons: 1,
        clickCount: 1,
        force: 0.5,
      }),
    ]);
  }

  async moveTo(point: Point): Promise<void> {
    const { clearance } = this;
    const { data } = this.watch;
    this.at = point;
    if (!data) {
      await clearance.mouse({
        type: "mouseMoved",
        ...point,
        button: "left",
        buttons: 1,
        force: 0.5,
      });
      return;
    }
    if (!this.entered) await clearance.drag({ type: "dragEnter", ...point, data });
    this.entered = true;
    await clearance.drag({ type: "dragOver", ...point, data });
  }

  async glideTo(end: Point): Promise<void> {
    const start = this.at;
    for (let step = 1; step <= PATH_STEPS; step++) {
      await this.moveTo({
        x: start.x + ((end.x - start.x) * step) / PATH_STEPS,
        y: start.y + ((end.y - start.y) * step) / PATH_STEPS,
      });
    }
    const { powers } = this.action;
    await powers.progress.within(powers.housekeeping().nextFrame(), FRAME_WAIT_MS);
    await this.moveTo(end);
  }

  async drop(): Promise<void> {
    const { clearance, at } = this;
    const { data } = this.watch;
    this.held = false;
    if (data) await clearance.drag({ type: "drop", ...at, data });
    else
      await clearance.mouse({
        type: "mouseReleased",
        ...at,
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

export async function drag(action: Action, from: PointerTarget, to: PointerTarget): Promise<void> {
  const { powers } = action;
  const planned = await reach(powers, to, false);
  await clearDrop(action, planned);
  const { at: start, clearance } = await prepareToPress(action, "drag", from);
  if (start.secret) powers.checkTyping(start.frame, start);
  // Reaching the start may have scrolled. Once the drag is under way, its ghost may cover the end.
  const before = "frame" in to && (start.shifted || start.frame !== planned.frame) ? undefined : planned;
  const dragging = new Drag(action, clearance, start.point);
  try {
    await clearance.intend({ element: start.mention, did: `Began to drag ${start.mention}.`, partial: true });
    await dragging.press();
    if ((await fateOfPress(action, start)) === "missed") {
      throw new ToolError("not_actionable", {
        cause: `${start.mention} moved away; nothing was dragged.`,
        next: "Try again.",
      });
    }
    await powers.progress.pause(HOLD_MS);
    const [dx, dy] = [planned.point.x - start.point.x, planned.point.y - start.point.y];
    const distance = Math.hypot(dx, dy) || 1;
    for (const nudge of START_NUDGES_PX.filter((px) => px < distance)) {
      await dragging.moveTo({ x: start.point.x + (dx * nudge) / distance, y: start.point.y + (dy * nudge) / distance });
    }
    const end = before ?? (await reach(powers, to, false));
    await action.inputReport(end.frame);
    await dragging.glideTo(end.point);
    // Judged once more by what lies there now.
    dragging.clearance = await clearDrop(action, await reach(powers, end.point, false));
    await dragging.clearance.intend({ element: start.mention, did: `Dragged ${start.mention} to ${end.mention}.` });
    await dragging.drop();
  } finally {
    dragging.end();
  }
}
