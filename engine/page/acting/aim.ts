import { frameIdOf, ownerOf, pointIntoFrame, pointOutOfFrame } from "../dom/frames.ts";
import type { Point } from "../dom/geometry.ts";
import { elementOf, idOf } from "../dom/ids.ts";
import { blockingDialog } from "../dom/modal.ts";
import { dodge, isOverlay, showPointer } from "../dom/presence.ts";
import { ITEMS } from "../dom/records.ts";
import { Refusal } from "../dom/refusal.ts";
import { animatedElements } from "../dom/timing.ts";
import { closest, contains, elementAt, parentOf } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { labelsOf } from "../elements/names.ts";
import { hasListener, isControlRole, isDisabled, offersSuggestions, roleOf } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { boxesOf, findSpot } from "../elements/spots.ts";
import { mention } from "../outline/describe.ts";
import { isSmall } from "../outline/entry.ts";
import { identify, type Named } from "../outline/identity.ts";
import { noteActedOn } from "../watching/changes.ts";
import { raiseFilter } from "./input-filter.ts";
import { hasMoved, notePosition, restsOn } from "./motion.ts";
import { uncover } from "./uncover.ts";

export interface AimRequest {
  id: number;
  press: boolean;
  /** Where to put the element first, because a parent frame hid it at the last try. */
  align?: ScrollLogicalPosition;
  /** An earlier try missed, so the element has to stand where it stood then. */
  mustRest: boolean;
}

/** Why an element cannot be reached now. The engine tries again for a while. */
export interface Miss {
  miss: "hidden" | "disabled" | "moving" | "covered" | "outside";
  mention: string;
  cover?: string;
  /** The cover is a clickable card or row around the element, which takes the clicks on it. */
  coverTakesClicks?: boolean;
  /** Its row, which may show it only under the pointer. */
  rowId?: number;
}

/** The element that the pointer will reach. */
export interface Reached {
  id: number;
  mention: string;
  named?: Named;
  secret: boolean;
  editable: boolean;
  suggests: boolean;
  /** A press would open the browser's own list of options, which takes no input from tools. */
  hasNativeList: boolean;
  /** The page scrolled or the overlay moved, which frames in other processes learn only with the next paint. */
  shifted: boolean;
}

export interface Aimed extends Reached {
  point: Point;
  hasPointer?: boolean;
}

export interface Lifted {
  point: Point;
  /** The frame is what lies at that point. */
  clear: boolean;
  cover?: string;
  shifted: boolean;
}

/** The whole layer or dialog, which is what the agent has to deal with, rather than the bit of it that was hit. */
function coverOver(hit: Element, target: Element): Pick<Miss, "cover" | "coverTakesClicks"> {
  const layer = closest(hit, (each) => roleOf(each).endsWith("dialog") || getComputedStyle(each).position === "fixed");
  if (layer && !contains(layer, target)) return { cover: mention(layer) };
  const taker = closest(hit, (each) => hasListener(each, "click") || isControlRole(roleOf(each)));
  const isCard =
    taker && taker !== document.body && !hit.textContent?.trim() && contains(taker, target) && isSmall(taker);
  return isCard ? { cover: mention(taker), coverTakesClicks: true } : { cover: mention(hit) };
}

/** An icon or text that lets clicks through stands for the control around it. */
function receiverOf(element: Element): Element {
  if (getComputedStyle(element).pointerEvents !== "none" || isControlRole(roleOf(element))) return element;
  return closest(parentOf(element), (each) => isControlRole(roleOf(each))) ?? element;
}

/** A transparent checkbox with no label is pressed through the drawing beside it. */
function drawnStandInOf(element: Element): Element | undefined {
  const parent = parentOf(element);
  const isToggle =
    element.matches("input[type=checkbox],input[type=radio]") && getComputedStyle(element).opacity === "0";
  return isToggle && parent?.querySelectorAll("input,button,a,select,textarea").length === 1 ? parent : undefined;
}

function obstacleTo(target: Element, surfaces: Element[], press: boolean): Omit<Miss, "mention"> | undefined {
  if (surfaces.length === 0) return { miss: "hidden" };
  if (press && (isDisabled(target) || closest(target, (each) => each.hasAttribute("inert"))))
    return { miss: "disabled" };
  return animatedElements(false).some((animated) => contains(animated, target)) ? { miss: "moving" } : undefined;
}

/** A script can scroll boxes that have no scrollbar, which a person could not put back. Gives a function that does. */
function noteLockedScrolling(element: Element): () => void {
  const locked: [Element, ScrollToOptions][] = [];
  for (let each = parentOf(element); each; each = parentOf(each)) {
    if (getComputedStyle(each).overflow === "hidden")
      locked.push([each, { left: each.scrollLeft, top: each.scrollTop }]);
  }
  return () => {
    for (const [box, position] of locked) box.scrollTo({ ...position, behavior: "instant" });
  };
}

function settleOn(target: Element, press: boolean, shifted: boolean): Reached {
  noteActedOn(target);
  notePosition(target);
  if (press) raiseFilter({ press: target });
  return {
    id: idOf(target),
    ...identify(target),
    secret: isSecret(target),
    editable: target.matches(":read-write"),
    suggests: offersSuggestions(target),
    hasNativeList: target instanceof HTMLSelectElement && roleOf(target) === "combobox",
    shifted,
  };
}

/** Brings an element into view, finds a point that reaches it, and lets only that press through. */
export function aim(request: AimRequest): Aimed | Miss {
  const target = receiverOf(elementOf(request.id));
  const moving = request.mustRest && hasMoved(target);
  const aimed = moving ? ({ miss: "moving", mention: mention(target) } as const) : aimAt(target, request);
  notePosition(target);
  const drawing = "miss" in aimed && aimed.miss !== "disabled" && !moving ? drawnStandInOf(target) : undefined;
  const retried = drawing && aimAt(drawing, request);
  if (retried && "point" in retried) return { ...retried, mention: aimed.mention };
  const isOutOfSight = "miss" in aimed && (aimed.miss === "hidden" || aimed.miss === "outside");
  const row = isOutOfSight && closest(parentOf(target), (each) => each.matches(ITEMS) && isShown(each));
  return row ? { ...aimed, rowId: idOf(row) } : aimed;
}

function aimAt(target: Element, { press, align }: AimRequest): Aimed | Miss {
  const surfaces = [target, ...labelsOf(target)].filter(isShown);
  const obstacle = obstacleTo(target, surfaces, press);
  if (obstacle) return { ...obstacle, mention: mention(target) };

  const surface = surfaces.find((each) => boxesOf(each).length > 0) ?? target;
  const anchor =
    surface.getClientRects().length > 0 ? surface : (surface.firstElementChild ?? parentOf(surface) ?? surface);
  let found = align ? {} : findSpot(target, surfaces);
  const shifted = !found.point;
  // Looking for a modal dialog searches the whole page, so that is done only after a miss.
  const modal = found.point ? undefined : blockingDialog();
  if (modal && !contains(modal, target)) return { miss: "covered", mention: mention(target), cover: mention(modal) };
  const scrollBack = found.point ? undefined : noteLockedScrolling(anchor);
  for (const block of [align ?? "center", "end", "start"] as const) {
    if (found.point) break;
    anchor.scrollIntoView({ block, inline: "center", behavior: "instant" });
    const next = findSpot(target, surfaces);
    found = { point: next.point, cover: found.cover && !contains(found.cover, target) ? found.cover : next.cover };
    // Virtual lists shut the pointer out until they have come to rest, which more scrolling would put off.
    if (getComputedStyle(surface).pointerEvents === "none") break;
  }
  if (!found.point && getComputedStyle(surface).pointerEvents !== "none" && uncover(target, surface))
    found = findSpot(target, surfaces);
  if (!found.point) {
    const { cover } = found;
    if (!cover || contains(cover, target)) return { miss: "outside", mention: mention(target) };
    scrollBack?.();
    return { miss: "covered", mention: mention(target), ...coverOver(cover, target) };
  }
  const dodged = showPointer(found.point, press);
  return {
    ...settleOn(target, press, shifted || dodged),
    point: found.point,
    hasPointer: restsOn(target, found.point),
  };
}

/** Carries a point from a child frame into this document, and names what covers the frame there. */
export function liftPoint(frameId: string, inner: Point, press: boolean): Lifted {
  const point = pointOutOfFrame(frameId, inner);
  const owner = ownerOf(frameId);
  const shifted = dodge(point);
  const hit = elementAt(point.x, point.y);
  if (hit === owner) showPointer(point, press);
  return {
    point,
    clear: hit === owner,
    shifted,
    cover: hit && !contains(hit, owner) ? coverOver(hit, owner).cover : undefined,
  };
}

export type Landing = { frameId: string | undefined; point: Point } | Reached;

/** What lies at a point: an element of this document, or a point in a child frame. */
export function landAt(point: Point, press: boolean): Landing {
  const shifted = dodge(point);
  const hit = elementAt(point.x, point.y);
  if (!hit || isOverlay(hit)) {
    throw new Refusal("not_actionable", {
      cause: "Nothing of the page is at that point.",
      next: "Scroll there first, or use a ref.",
    });
  }
  showPointer(point, press);
  if (roleOf(hit) === "iframe") return { frameId: frameIdOf(hit), point: pointIntoFrame(hit as HTMLElement, point) };
  const target = closest(hit, (each) => isControlRole(roleOf(each))) ?? hit;
  if (press && isDisabled(target)) {
    throw new Refusal("not_actionable", {
      cause: `${mention(target)} is disabled.`,
      next: "Do what enables it first.",
    });
  }
  return settleOn(target, press, shifted);
}
