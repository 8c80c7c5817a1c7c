import { ToolError } from "@hermes-tabs/shared-protocol";
import { INPUT_FILTER_MS } from "../../../common/bridge.ts";
import type { Clearance } from "../../gate/visit.ts";
import type { Action } from "../watching/action.ts";
import { type InReach, type PointerTarget, reach } from "./reach.ts";

export interface Click {
  verb: string;
  button: "left" | "right";
  count: number;
  modifiers?: number;
}

export const LEFT_CLICK: Click = { verb: "Clicked", button: "left", count: 1 };

const MISS_PATIENCE_MS = 5_000;
/** A press must be made while the input filter is up. The rest of the filter's time is for the way to the browser. */
const AIM_LIFETIME_MS = INPUT_FILTER_MS / 2;
const HOVER_PATIENCE_MS = 300;

/** Gets the approval for the frame that the press lands in, then aims, since asking takes time. */
export async function prepareToPress(
  action: Action,
  target: PointerTarget,
  missed = false,
): Promise<{ at: InReach; clearance: Clearance }> {
  const { visit } = action;
  const early = "frame" in target ? await visit.clear(target.frame) : undefined;
  if (early) {
    action.watch(early.frame);
    void action.effects.interceptFileChooser(early.frame.sessionId);
  }
  const at = await reach(visit, target, true, missed);
  const clearance = early ?? (await visit.clear(at.frame));
  if (!early && clearance.asked) return prepareToPress(action, target);
  action.watch(at.frame);
  // Input reaches the page by another way than commands do, and would overtake one that is still under way.
  await Promise.all([
    action.shieldAllBut(at.frame),
    visit.answerTo(() => action.effects.interceptFileChooser(at.frame.sessionId)),
  ]);
  if (!isStale(at)) return { at, clearance };
  if (!missed) return prepareToPress(action, target, true);
  throw new ToolError("not_actionable", {
    cause: `The page is too busy for a safe press on ${at.mention}; nothing was clicked.`,
    next: "Wait for the page to rest, then try again.",
  });
}

function isStale({ aimedAtMs }: InReach): boolean {
  return Date.now() - aimedAtMs > AIM_LIFETIME_MS;
}

/** The events go out together: that is four times faster, and leaves the page no time to move between them. */
function sendClick(clearance: Clearance, { point }: InReach, { button, count, modifiers }: Click): Promise<unknown> {
  const buttons = button === "left" ? 1 : 2;
  const events = [clearance.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point, modifiers })];
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    const common = { ...point, button, clickCount, modifiers };
    events.push(
      clearance.send("Input.dispatchMouseEvent", { type: "mousePressed", ...common, buttons, force: 0.5 }),
      clearance.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...common, buttons: 0 }),
    );
  }
  return Promise.all(events);
}

/** After "missed" the page never saw the press, so it can safely be aimed again. */
export async function fateOfPress(action: Action, at: InReach): Promise<"arrived" | "unreleased" | "missed"> {
  const report = await action.guardReport(at.frame);
  if (report?.arrived !== false) return report?.slipped ? "unreleased" : "arrived";
  if (report.swallowed || (await action.strayedElsewhere())) return "missed";
  throw new ToolError("result_unknown", {
    cause: `The press on ${at.mention} was sent, but the page was not seen to receive it.`,
    next: "Read the page before you decide whether to do it again.",
  });
}

/** `did` replaces the usual wording where the click is part of something larger. */
export async function click(
  action: Action,
  target: PointerTarget,
  how: Click = LEFT_CLICK,
  did?: Action["progress"],
): Promise<InReach> {
  const startMs = Date.now();
  const before = { stage: action.visit.call.stage, progress: action.progress };
  for (let missed = false; ; missed = true) {
    let { at, clearance } = await prepareToPress(action, target, missed);
    if (at.hasNativeList) {
      await clearance.page.takeFocus(at.id);
      action.sending(`Focused ${at.mention}. Its list is the browser's own and stays shut: choose with form_input.`);
      action.wait = { patienceMs: 0 };
      return at;
    }
    await action.visit.services.media.films.beforeClick(action.visit, at.point, at.mention);
    if (isStale(at)) ({ at, clearance } = await prepareToPress(action, target, missed));
    action.sending(did?.did ?? `${how.verb} ${at.mention}.`, did?.complete);
    await sendClick(clearance, at, how);
    const fate = await fateOfPress(action, at);
    if (fate === "unreleased")
      action.progress.did += " The release landed elsewhere, so the click may not have counted.";
    if (fate !== "missed") return at;
    action.visit.call.stage = before.stage;
    action.progress = before.progress;
    if (Date.now() - startMs > MISS_PATIENCE_MS) {
      throw new ToolError("not_actionable", {
        cause: `${at.mention} moves away or gets covered whenever the pointer comes; nothing was clicked.`,
        next: "Wait for the page to rest, or use the keyboard.",
      });
    }
  }
}

export async function hover(action: Action, target: PointerTarget): Promise<void> {
  const { visit } = action;
  if ("frame" in target) action.watch(target.frame);
  const at = await reach(visit, target, false);
  action.watch(at.frame);
  action.sending(`Hovering over ${at.mention}.`);
  action.wait = { patienceMs: HOVER_PATIENCE_MS, awaits: "content" };
  await visit.movePointer({ type: "mouseMoved", ...at.point });
}
