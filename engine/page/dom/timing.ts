import { knownScopes } from "./tree.ts";

/** Resolves after the next paint, and after the timers that were due before it. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

export async function twoFrames(): Promise<void> {
  await nextFrame();
  await nextFrame();
}

function eventOnce(target: EventTarget, type: string): Promise<void> {
  return new Promise((resolve) => target.addEventListener(type, () => resolve(), { once: true }));
}

/** Deferred scripts, which draw most applications, have run only by DOMContentLoaded. */
export async function whenParsed(): Promise<void> {
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (document.readyState === "complete" || timing?.domContentLoadedEventStart) return;
  await Promise.race([eventOnce(document, "DOMContentLoaded"), eventOnce(window, "load")]);
}

export async function whenLoaded(): Promise<void> {
  if (document.readyState !== "complete") await eventOnce(window, "load");
}

const MOVING =
  /^(transform|translate|scale|rotate|top|left|right|bottom|inset|margin|(max|min)?(height|width)|gridTemplate)/i;
const APPEARING = /^(opacity|visibility|display)$/;

/** The elements that a finite animation is moving now, or with `fading` also making appear or vanish. */
export function animatedElements(fading: boolean): Element[] {
  return knownScopes()
    .flatMap((scope) => scope.getAnimations())
    .flatMap(({ effect, playState, timeline }) => {
      if (playState !== "running" || timeline !== document.timeline || !(effect instanceof KeyframeEffect)) return [];
      if (!effect.target || effect.pseudoElement || effect.getComputedTiming().endTime === Number.POSITIVE_INFINITY)
        return [];
      const properties = effect.getKeyframes().flatMap(Object.keys);
      return properties.some((name) => MOVING.test(name) || (fading && APPEARING.test(name))) ? effect.target : [];
    });
}
