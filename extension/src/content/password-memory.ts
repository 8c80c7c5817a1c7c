import { shadowRootOf } from "./shadow-root.ts";

/** The engine asks an input by dispatching this event on it. */
const QUERY_EVENT = "hermes-tabs:was-password";

function answerYes(event: Event): void {
  event.preventDefault();
}

function noteFormerPasswords(records: MutationRecord[]): void {
  for (const { target, oldValue } of records) {
    if (oldValue?.toLowerCase() === "password") target.addEventListener(QUERY_EVENT, answerYes);
  }
}

const observer = new MutationObserver(noteFormerPasswords);

function watch(root: Document | ShadowRoot): void {
  observer.observe(root, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });
}

/** An observer does not see into shadow roots, so each is watched once the person, or autofill, touches it. */
function watchTouchedRoots(event: Event): void {
  const path = event.composedPath();
  for (const node of path) if (node instanceof ShadowRoot) watch(node);
  // The path ends at the host of a closed root.
  let root = shadowRootOf(path[0] ?? null);
  for (; root; root = shadowRootOf(root.activeElement)) watch(root);
}

/** Keeps a password secret that the person revealed before they shared the tab. */
export function rememberPasswords(): void {
  watch(document);
  for (const type of ["focusin", "input", "pointerdown"]) {
    addEventListener(type, watchTouchedRoots, { capture: true, passive: true });
  }
}
