import { isElement, parentOf } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { hiddenElements } from "../outline/memory.ts";
import { isOnShow } from "../outline/shut-panels.ts";
import type { Mutations } from "./mutations.ts";

// Many applications change their address first, and draw the new view only when the old one has faded out.

/** Only the time in which the page is idle counts, and not that in which it fetches or builds the view. */
const VIEW_WAIT_MS = 700;
const MAX_IDLE_FRAME_MS = 35;
/** Less is a menu entry that has become the current one. */
const MIN_VIEW_CHARS = 30;

let route = "";
let lookedAtMs: number | undefined;
let idleMs = 0;

/** A query mostly filters the same view, and an anchor only scrolls it. */
function currentRoute(): string {
  return location.pathname + (document.getElementById(location.hash.slice(1)) ? "" : location.hash.replace(/\?.*/, ""));
}

export function noteRoute(): void {
  route = currentRoute();
  lookedAtMs = undefined;
  idleMs = 0;
}

function bringsView({ added, touched }: Mutations): boolean {
  let chars = 0;
  for (const node of [...added, ...[...touched].filter((each) => each instanceof Text)]) {
    const holder = isElement(node) ? node : parentOf(node);
    if (holder && isRendered(holder)) chars += node.textContent?.trim().length ?? 0;
    if (chars >= MIN_VIEW_CHARS) return true;
  }
  return hiddenElements.connected().some(isOnShow);
}

/** The address has just changed, and the page shows nothing for it yet. */
export function awaitsView(mutations: Mutations): boolean {
  if (currentRoute() === route) return false;
  const nowMs = performance.now();
  idleMs += Math.min(nowMs - (lookedAtMs ?? nowMs), MAX_IDLE_FRAME_MS);
  lookedAtMs = nowMs;
  return idleMs < VIEW_WAIT_MS && !bringsView(mutations);
}
