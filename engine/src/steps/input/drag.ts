import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import type { Point } from "../../../page/dom/geometry.ts";
import { ignoreFailure } from "../../base/waiting.ts";
import { housekeeping } from "../../browser/page-call.ts";
import type { Clearance } from "../../gate/visit.ts";
import type { Action } from "../watching/action.ts";
import { fateOfPress, prepareToPress } from "./click.ts";
import { type InReach, type PointerTarget, reach } from "./reach.ts";

/** Libraries spend the first moves on deciding that this is a drag. */
const START_NUDGES_PX = [3, 8, 14];
/** Some start a drag only after a long press. */
const HOLD_MS = 300;
const PATH_STEPS = 8;
const FRAME_WAIT_MS = 100;
const COPY_LINK_OR_MOVE = 19;

/** A held button. It moves as a pointer until the browser starts its own drag and drop, then as that. */
class Drag {
  private data: Protocol.Input.DragData | undefined;
  private entered = false;
  private held = false;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly action: Action,
    public clearance: Clearance,
    private at: Point,
  ) {
    this.unsubscribe = action.visit.tab.cdp.on("Input.dragIntercepted", ({ data }) => {
      this.data = { ...data, dragOperationsMask: data.dragOperationsMask || COPY_LINK_OR_MOVE };
    });
  }

  async press(): Promise<void> {
    this.held = true;
    await Promise.all([
      this.clearance.send("Input.setInterceptDrags", { enabled: true }),
      this.clearance.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...this.at }),
      this.clearance.send("Input.dispatchMouseEvent", {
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
    const { data, clearance } = this;
    this.at = point;
    if (!data) {
      await clearance.send("Input.dispatchMouseEvent", {
        type: "mouseMoved",
        ...point,
        button: "left",
        buttons: 1,
        force: 0.5,
      });
      return;
    }
    if (!this.entered) await clearance.send("Input.dispatchDragEvent", { type: "dragEnter", ...point, data });
    this.entered = true;
    await clearance.send("Input.dispatchDragEvent", { type: "dragOver", ...point, data });
  }

  async glideTo(end: Point): Promise<void> {
    const start = this.at;
    for (let step = 1; step <= PATH_STEPS; step++) {
      await this.moveTo({
        x: start.x + ((end.x - start.x) * step) / PATH_STEPS,
        y: start.y + ((end.y - start.y) * step) / PATH_STEPS,
      });
    }
    const { visit } = this.action;
    await visit.within(housekeeping(visit.tab).nextFrame(), FRAME_WAIT_MS);
    await this.moveTo(end);
  }

  async drop(): Promise<void> {
    const { data, clearance, at } = this;
    this.held = false;
    if (data) await clearance.send("Input.dispatchDragEvent", { type: "drop", ...at, data });
    else
      await clearance.send("Input.dispatchMouseEvent", {
        type: "mouseReleased",
        ...at,
        button: "left",
        buttons: 0,
        clickCount: 1,
      });
  }

  /** Whatever happened, the button is not left down. It is let go off the page, where it drops nothing. */
  end(): void {
    const { cdp } = this.action.visit.tab;
    const nowhere = { x: -1, y: -1 };
    this.unsubscribe();
    if (this.held && this.data)
      void ignoreFailure(cdp.send("Input.dispatchDragEvent", { type: "dragCancel", ...nowhere, data: this.data }));
    else if (this.held)
      void ignoreFailure(cdp.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...nowhere, button: "left" }));
    void ignoreFailure(cdp.send("Input.setInterceptDrags", { enabled: false }));
  }
}

/** Dropping into a field is a way of typing. */
async function clearDrop(action: Action, end: InReach): Promise<Clearance> {
  if (end.editable || end.secret) action.visit.checkTyping(end.frame, end);
  action.watch(end.frame);
  return action.visit.clear(end.frame);
}

export async function drag(action: Action, from: PointerTarget, to: PointerTarget): Promise<void> {
  const { visit } = action;
  const planned = await reach(visit, to, false);
  await clearDrop(action, planned);
  const { at: start, clearance } = await prepareToPress(action, from);
  if (start.secret) visit.checkTyping(start.frame, start);
  // Reaching the start may have scrolled. Once the drag is under way, its ghost may cover the end.
  const before = "frame" in to && (start.shifted || start.frame !== planned.frame) ? undefined : planned;
  const dragging = new Drag(action, clearance, start.point);
  try {
    action.sending(`Began to drag ${start.mention}.`, false);
    await dragging.press();
    if ((await fateOfPress(action, start)) === "missed") {
      throw new ToolError("not_actionable", {
        cause: `${start.mention} moved away; nothing was dragged.`,
        next: "Try again.",
      });
    }
    await visit.pause(HOLD_MS);
    const [dx, dy] = [planned.point.x - start.point.x, planned.point.y - start.point.y];
    const distance = Math.hypot(dx, dy) || 1;
    for (const nudge of START_NUDGES_PX.filter((px) => px < distance)) {
      await dragging.moveTo({ x: start.point.x + (dx * nudge) / distance, y: start.point.y + (dy * nudge) / distance });
    }
    const end = before ?? (await reach(visit, to, false));
    await action.guardReport(end.frame);
    await dragging.glideTo(end.point);
    // Judged once more by what lies there now.
    dragging.clearance = await clearDrop(action, await reach(visit, end.point, false));
    action.sending(`Dragged ${start.mention} to ${end.mention}.`);
    await dragging.drop();
  } finally {
    dragging.end();
  }
}
