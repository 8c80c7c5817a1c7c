import { SURFACE_BINDING, SURFACE_EVENT, type SurfaceNews } from "../../common/surfaces.ts";
import { isInAction } from "../watching/watch.ts";

// Passes on what `standInForSurfaces` tells from the page's world, and decides what is held back. The page can forge
// that news, but says nothing by it that it could not bring about.

const PERSON_EVENT = `${SURFACE_EVENT}:person`;
/** As long as a tab stays awake. It runs out by itself, so that the person can print even if the engine dies. */
const AT_WORK_MS = 45_000;

let atWorkUntilMs = 0;
let expectsFiles = false;

export function noteAgentAtWork(): void {
  atWorkUntilMs = performance.now() + AT_WORK_MS;
}

/** While this is on, a script's file picker opens the chooser of a file input instead. */
export function expectFiles(expects: boolean): void {
  expectsFiles = expects;
}

function report(news: SurfaceNews): void {
  Reflect.get(globalThis, SURFACE_BINDING)?.(JSON.stringify(news));
}

function onNews(event: Event): void {
  if (!(event instanceof CustomEvent) || typeof event.detail !== "string") return;
  const { surface, state }: SurfaceNews = JSON.parse(event.detail);
  if (state !== "wanted") report({ surface, state });
  else if (surface === "open file") {
    if (expectsFiles && isInAction()) event.preventDefault();
  } else if (performance.now() < atWorkUntilMs) {
    event.preventDefault();
    report({ surface, state: "held" });
  }
}

/** Input outside an action is the person's, and so is what follows from it, also in the frames around this one. */
function onInput({ isTrusted }: Event): void {
  if (!isTrusted || isInAction()) return;
  for (let view: Window | null | undefined = window; view; view = view.frameElement?.ownerDocument.defaultView)
    view.performance.dispatchEvent(new Event(PERSON_EVENT));
}

export function watchSurfaces(): void {
  noteAgentAtWork();
  performance.addEventListener(SURFACE_EVENT, onNews);
  performance.addEventListener(PERSON_EVENT, () => {
    atWorkUntilMs = 0;
  });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, onInput, { capture: true, passive: true });
  addEventListener("beforeprint", ({ isTrusted }) => isTrusted && report({ surface: "print", state: "open" }));
  addEventListener("afterprint", ({ isTrusted }) => isTrusted && report({ surface: "print", state: "closed" }));
}
