import { advise, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { INPUT_FILTER_MS } from "../../../common/bridge.ts";
import type { Intent } from "../../gate/ledger.ts";
import type { Clearance } from "../../gate/powers/clearance.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Action } from "../watching/action.ts";
import { type InReach, type PointerTarget, reach } from "./reach.ts";

export interface Click {
  verb: string;
  button: "left" | "right";
  count: number;
  modifiers?: number;
}

export const LEFT_CLICK: Click = { verb: "Clicked", button: "left", count: 1 };
export const CLICKS: Record<"right" | "double" | "triple", Click> = {
  right: { verb: "Right-clicked", button: "right", count: 1 },
  double: { verb: "Double-clicked", button: "left", count: 2 },
  triple: { verb: "Triple-clicked", button: "left", count: 3 },
};

const MISS_PATIENCE_MS = 5_000;
/** A press must be made while the input filter is up. The rest of the filter's time is for the way to the browser. */
const AIM_LIFETIME_MS = INPUT_FILTER_MS / 2;
/** A control without a name is pointed at for its tooltip, which libraries hold back for up to 0.7 s. */
const HOVER_PATIENCE_MS = { named: 300, nameless: 1_000 };

/** Gets the approval for the frame that the press lands in, then aims, since asking takes time. */
export async function prepareToPress(
  action: Action,
  kind: "click" | "drag",
  target: PointerTarget,
  missed = false,
): Promise<{ at: InReach; clearance: Clearance }> {
  const { powers } = action;
  const early = "frame" in target ? await powers.clear(kind, target) : undefined;
  if (early) {
    action.watch(early.frame);
    void action.effects.interceptFileChooser(early.frame.sessionId);
  }
  const at = await reach(powers, target, true, missed);
  const clearance = early ?? (await powers.clear(kind, at));
  if (!early && clearance.asked) return prepareToPress(action, kind, target);
  action.watch(at.frame);
  // Input reaches the page by another way than commands do, and would overtake one that is still under way.
  await Promise.all([
    action.shieldAllBut(at.frame),
    powers.answerTo(() => action.effects.interceptFileChooser(at.frame.sessionId)),
  ]);
  if (!isStale(action, at)) return { at, clearance };
  if (!missed) return prepareToPress(action, kind, target, true);
  throw new ToolError("not_actionable", {
    cause: `The page is too busy for a safe press on ${at.mention}; nothing was clicked.`,
    next: "Wait for the page to rest, then try again.",
  });
}

function isStale({ powers }: Action, { aimedAtMs }: InReach): boolean {
  return powers.progress.now() - aimedAtMs > AIM_LIFETIME_MS;
}

/** The events go out together: that is four times faster, and leaves the page no time to move between them. */
function sendClick(
  clearance: Clearance,
  { point, hasPointer }: InReach,
  { button, count, modifiers }: Click,
): Promise<unknown> {
  const buttons = button === "left" ? 1 : 2;
  // A move can make the browser draw before the click has come, whose result then waits for the next turn.
  const events = hasPointer ? [] : [clearance.mouse({ type: "mouseMoved", ...point, modifiers })];
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    const common = { ...point, button, clickCount, modifiers };
    events.push(
      clearance.mouse({ type: "mousePressed", ...common, buttons, force: 0.5 }),
      clearance.mouse({ type: "mouseReleased", ...common, buttons: 0 }),
    );
  }
  return Promise.all(events);
}

/** After "missed" the page never saw the press, so it can safely be aimed again. */
export async function fateOfPress(
  action: Action,
  at: InReach,
  isLastInput = false,
): Promise<"arrived" | "unreleased" | "missed"> {
  const report = await action.inputReport(at.frame, isLastInput);
  if (report?.arrived !== false) return report?.slipped ? "unreleased" : "arrived";
  if (report.swallowed || (await action.strayedElsewhere())) {
    action.powers.ledger.swallowed();
    return "missed";
  }
  throw new ToolError("result_unknown", {
    cause: `The press on ${at.mention} was sent, but the page was not seen to receive it.`,
    next: "Read the page before you decide whether to do it again.",
  });
}

/** `account` replaces the usual one where the click is part of something larger; `{}` leaves the words to that. */
export async function click(
  action: Action,
  first: PointerTarget,
  how: Click = LEFT_CLICK,
  account?: Pick<Intent, "did" | "partial">,
): Promise<InReach> {
  let mention = "";
  const retrying = { waitsFor: "the element to hold still", limitMs: MISS_PATIENCE_MS, pauseMs: 0 };
  const clicked = await action.powers.progress.retry(retrying, async ({ number }) => {
    // Some lists draw a row afresh when the pointer comes.
    const target = number > 0 && "frame" in first && first.again ? await first.again() : first;
    const row = "partOf" in target && target.partOf ? ` in ${quote(target.partOf, 60)}` : "";
    let { at, clearance } = await prepareToPress(action, "click", target, number > 0);
    mention = at.mention;
    if (at.hasNativeList) {
      await clearance.page.takeFocus(at.id);
      action.did = `Focused ${mention}.`;
      action.advice = advise`Its list is the browser's own and stays shut: choose with ${"form_input"}.`;
      action.wait = { patienceMs: 0 };
      return at;
    }
    await clearance.intend({
      element: mention,
      named: [at.named],
      point: at.point,
      ...(account ?? { did: `${how.verb} ${mention}${row}.` }),
    });
    // A film takes its picture of the intent, which can be slow.
    if (isStale(action, at)) ({ at, clearance } = await prepareToPress(action, "click", target, number > 0));
    await sendClick(clearance, at, how);
    const fate = await fateOfPress(action, at, account === undefined);
    if (fate === "unreleased") action.remarks.push("The release landed elsewhere, so the click may not have counted.");
    return fate === "missed" ? undefined : at;
  });
  if (clicked) return clicked;
  throw new ToolError("not_actionable", {
    cause: `${mention} moves away or gets covered whenever the pointer comes; nothing was clicked.`,
    next: "Wait for the page to rest, or use the keyboard.",
  });
}

export async function hover(action: Action<Reader>, target: PointerTarget): Promise<void> {
  const { powers } = action;
  if ("frame" in target) action.watch(target.frame);
  const { frame, mention, named, point } = await reach(powers, target, false);
  action.watch(frame);
  action.wait = { patienceMs: HOVER_PATIENCE_MS[named?.name ? "named" : "nameless"], awaits: "content" };
  await powers.movePointer(
    { kind: "hover", frame, element: mention, named: [named], did: `Hovering over ${mention}.` },
    { type: "mouseMoved", ...point },
  );
}
