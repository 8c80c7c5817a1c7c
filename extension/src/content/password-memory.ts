// Runs in every frame from its start, so that a password which the person revealed before sharing the tab stays
// secret. It reads no value and sends nothing: the engine asks an input by dispatching this event on it.
const QUERY_EVENT = "hermes-tabs:was-password";

function answerYes(event: Event): void {
  event.preventDefault();
}

const observer = new MutationObserver((records) => {
  for (const { target, oldValue } of records) {
    if (oldValue?.toLowerCase() === "password") target.addEventListener(QUERY_EVENT, answerYes);
  }
});

function watch(root: Document | ShadowRoot): void {
  observer.observe(root, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });
}

function shadowRootOf(element: EventTarget | null): ShadowRoot | null {
  return element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null;
}

/** An observer does not see into shadow roots, so each is watched once the person, or autofill, touches it. */
function watchTouchedRoots(event: Event): void {
  const path = event.composedPath();
  for (const node of path) if (node instanceof ShadowRoot) watch(node);
  // An event's path does not enter a closed shadow root, and shows only its host.
  let root = shadowRootOf(path[0] ?? null);
  for (; root; root = shadowRootOf(root.activeElement)) watch(root);
}

watch(document);
for (const type of ["focusin", "input", "pointerdown"]) {
  addEventListener(type, watchTouchedRoots, { capture: true, passive: true });
}
