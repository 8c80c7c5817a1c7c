import { IS_TYPING_EVENT, TYPING_PAUSE_MS } from "@hermes-tabs/engine/content";

let lastKeyMs = Number.NEGATIVE_INFINITY;

function noteKey(event: Event): void {
  if (event.isTrusted) lastKeyMs = performance.now();
}

function answer(event: Event): void {
  if (performance.now() - lastKeyMs < TYPING_PAUSE_MS) event.preventDefault();
}

/** Lets an agent that has only just come to the page know that the person is typing. It notes the time alone. */
export function watchTyping(): void {
  addEventListener("keydown", noteKey, { capture: true, passive: true });
  addEventListener(IS_TYPING_EVENT, answer, true);
}
