import { noteActedOn } from "./action.ts";
import { mention } from "./describe.ts";
import { closest, contains, elementAt, parentOf, rangeOver } from "./dom.ts";
import { offersSuggestions } from "./focus.ts";
import { frameIdOf, ownerOf, pointIntoFrame, pointOutOfFrame } from "./frames.ts";
import { raiseGuard, reaches } from "./guard.ts";
import { elementOf, idOf } from "./ids.ts";
import { labelsOf } from "./names.ts";
import { blockingDialog } from "./outline.ts";
import type { Point } from "./overlay.ts";
import { dodge, isOverlay, showPointer } from "./presence.ts";
import { Refusal } from "./refusal.ts";
import { isControlRole, isDisabled, roleOf } from "./roles.ts";
import { isSecret } from "./secrets.ts";
import { animatedElements } from "./timing.ts";
import { isShown } from "./visibility.ts";

export interface AimRequest {
  id: number;
  press: boolean;
  /** Where to put the element first, because a parent frame hid it at the last try. */
  align?: ScrollLogicalPosition;
}

/** Why an element cannot be reached now. The engine tries again for a while. */
export interface Miss {
  miss: "hidden" | "disabled" | "moving" | "covered" | "outside";
  mention: string;
  cover?: string;
}

/** The element that the pointer will reach. */
export interface Reached {
  id: number;
  mention: string;
  secret: boolean;
  editable: boolean;
  suggests: boolean;
  /** The page scrolled or the overlay moved, which frames in other processes learn only with the next paint. */
  shifted: boolean;
}

export interface Aimed extends Reached {
  point: Point;
}

export interface Lifted {
  point: Point;
  /** The frame is what lies at that point. */
  clear: boolean;
  cover?: string;
  shifted: boolean;
}

const SPOTS = [0.5, 0.25, 0.75, 0.06, 0.94];
const MAX_BOXES = 8;

function boxesOf(element: Element): DOMRect[] {
  const sized = (boxes: DOMRectList): DOMRect[] => [...boxes].filter((box) => box.width > 1 && box.height > 1);
  const own = sized(element.getClientRects());
  return (own.length > 0 ? own : sized(rangeOver(element).getClientRects())).slice(0, MAX_BOXES);
}

function* spotsOn(surfaces: Element[]): Generator<Point> {
  for (const box of surfaces.flatMap(boxesOf)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width < 1 || height < 1) continue;
    for (const down of SPOTS) for (const across of SPOTS) yield { x: left + width * across, y: top + height * down };
  }
}

/** What is at a point once the overlay has made way. */
function hitAt(point: Point): Element | undefined {
  const hit = elementAt(point.x, point.y);
  return hit && isOverlay(hit) && dodge(point) ? elementAt(point.x, point.y) : hit;
}

/** A spot that belongs to the target, if possible none on another control within it, such as a card's Delete. */
function findSpot(target: Element, surfaces: Element[]): { point?: Point; cover?: Element } {
  let fallback: Point | undefined;
  let cover: Element | undefined;
  for (const point of spotsOn(surfaces)) {
    const hit = hitAt(point);
    if (!reaches(hit, target)) {
      cover ??= hit;
      continue;
    }
    const owner = closest(
      hit,
      (each) => each === target || surfaces.includes(each) || isControlRole(roleOf(each)) || roleOf(each) === "iframe",
    );
    if (owner === target || surfaces.includes(owner as Element)) return { point };
    if (roleOf(owner as Element) !== "iframe") fallback ??= point;
  }
  return { point: fallback, cover };
}

/** The whole layer or dialog, which is what the agent has to deal with, rather than the bit of it that was hit. */
function mentionCover(hit: Element, target: Element): string {
  const layer = closest(hit, (each) => roleOf(each).endsWith("dialog") || getComputedStyle(each).position === "fixed");
  return mention(layer && !contains(layer, target) ? layer : hit);
}

/** An icon or text that lets clicks through stands for the control around it. */
function receiverOf(element: Element): Element {
  if (getComputedStyle(element).pointerEvents !== "none" || isControlRole(roleOf(element))) return element;
  return closest(parentOf(element), (each) => isControlRole(roleOf(each))) ?? element;
}

function refuseNativePopup(element: Element): void {
  if (!(element instanceof HTMLSelectElement) || roleOf(element) !== "combobox") return;
  throw new Refusal("not_actionable", {
    cause: `${mention(element)} opens the browser's own list, which takes no clicks from tools.`,
    next: "Choose with form_input, giving the option's text as value.",
  });
}

function obstacleTo(target: Element, surfaces: Element[], press: boolean): Omit<Miss, "mention"> | undefined {
  if (surfaces.length === 0) return { miss: "hidden" };
  if (press && (isDisabled(target) || closest(target, (each) => each.hasAttribute("inert"))))
    return { miss: "disabled" };
  if (animatedElements(false).some((animated) => contains(animated, target))) return { miss: "moving" };
  const modal = blockingDialog();
  return modal && !contains(modal, target) ? { miss: "covered", cover: mention(modal) } : undefined;
}

function settleOn(target: Element, press: boolean, shifted: boolean): Reached {
  noteActedOn(target);
  if (press) raiseGuard({ press: target });
  return {
    id: idOf(target),
    mention: mention(target),
    secret: isSecret(target),
    editable: target.matches(":read-write"),
    suggests: offersSuggestions(target),
    shifted,
  };
}

/** Brings an element into view, finds a point that reaches it, and lets only that press through. */
export function aim({ id, press, align }: AimRequest): Aimed | Miss {
  const target = receiverOf(elementOf(id));
  if (press) refuseNativePopup(target);
  const surfaces = [target, ...labelsOf(target)].filter(isShown);
  const obstacle = obstacleTo(target, surfaces, press);
  if (obstacle) return { ...obstacle, mention: mention(target) };

  const surface = surfaces.find((each) => boxesOf(each).length > 0) ?? target;
  const anchor =
    surface.getClientRects().length > 0 ? surface : (surface.firstElementChild ?? parentOf(surface) ?? surface);
  let found = align ? {} : findSpot(target, surfaces);
  const shifted = !found.point;
  for (const block of [align ?? "center", "end", "start"] as const) {
    if (found.point) break;
    anchor.scrollIntoView({ block, inline: "center", behavior: "instant" });
    const next = findSpot(target, surfaces);
    found = { point: next.point, cover: found.cover && !contains(found.cover, target) ? found.cover : next.cover };
  }
  if (!found.point) {
    const { cover } = found;
    return cover && !contains(cover, target)
      ? { miss: "covered", mention: mention(target), cover: mentionCover(cover, target) }
      : { miss: "outside", mention: mention(target) };
  }
  const dodged = showPointer(found.point, press);
  return { ...settleOn(target, press, shifted || dodged), point: found.point };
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
    cover: hit && !contains(hit, owner) ? mentionCover(hit, owner) : undefined,
  };
}

export type Landing = { frameId: string | undefined; point: Point } | Reached;

/** What lies at a point: an element of this document, or a point in a child frame. */
export function landAt(point: Point, press: boolean): Landing {
  const shifted = dodge(point);
  const hit = elementAt(point.x, point.y);
  if (!hit || isOverlay(hit)) {
    throw new Refusal("not_actionable", {
      cause: `Nothing of the page is at [${Math.round(point.x)},${Math.round(point.y)}]; the viewport is ${innerWidth}x${innerHeight}.`,
      next: "Scroll there first, or use a ref.",
    });
  }
  showPointer(point, press);
  if (roleOf(hit) === "iframe") return { frameId: frameIdOf(hit), point: pointIntoFrame(hit as HTMLElement, point) };
  const target = closest(hit, (each) => isControlRole(roleOf(each))) ?? hit;
  if (press) refuseNativePopup(target);
  if (press && isDisabled(target)) {
    throw new Refusal("not_actionable", {
      cause: `${mention(target)} is disabled.`,
      next: "Do what enables it first.",
    });
  }
  return settleOn(target, press, shifted);
}
