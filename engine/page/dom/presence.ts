import { type Activity, BAR_BINDING } from "../../common/bridge.ts";
import type { Point } from "./geometry.ts";
import type { CreateOverlay, Notice, Overlay } from "./overlay.ts";

let create: CreateOverlay | undefined;
let overlay: Overlay | undefined;

export function provideOverlay(createOverlay: CreateOverlay | undefined): void {
  if (window === top) create = createOverlay;
}

function present(): Overlay | undefined {
  overlay ??= create?.((wish) => Reflect.get(globalThis, BAR_BINDING)(wish));
  return overlay;
}

export function isOverlay(node: Node): boolean {
  return node === overlay?.element;
}

export function showActivity(activity: Activity): void {
  present()?.show(activity);
}

export function offerStop(): void {
  present()?.offerStop();
}

/** True if the overlay had to move out of the way. */
export function showPointer(at: Point, press: boolean): boolean {
  present()?.point(at, press);
  return dodge(at);
}

export function drawOverlay(): void {
  overlay?.draw();
}

export function dodge(at: Point): boolean {
  return overlay?.dodge(at) ?? false;
}

export function showNotice(notice: Notice | null): void {
  (notice ? present() : overlay)?.setNotice(notice ?? undefined);
}

export function hideOverlay(hidden: boolean): void {
  overlay?.setHidden(hidden);
}

export function removeOverlay(): void {
  overlay?.remove();
  overlay = undefined;
}
