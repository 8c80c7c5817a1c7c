import type { MenuPointWish } from "../messages.ts";

let point: { x: number; y: number } | undefined;

function note({ isTrusted, x, y }: MouseEvent): void {
  if (isTrusted) point = { x, y };
}

function tell({ wantsMenuPoint }: Partial<MenuPointWish>, _: unknown, reply: (at: typeof point) => void): void {
  if (wantsMenuPoint) reply(point);
}

/** The browser does not say where its menu was opened, which is what the person means to point at. */
export function rememberMenuPoint(): void {
  addEventListener("contextmenu", note, { capture: true, passive: true });
  if (!chrome.runtime.onMessage.hasListener(tell)) chrome.runtime.onMessage.addListener(tell);
}
