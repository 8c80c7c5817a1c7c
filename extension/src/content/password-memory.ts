import { hasSecretName, SECRET_AUTOCOMPLETE, WAS_PASSWORD_EVENT } from "@hermes-tabs/engine/content";

// A password that the person revealed before sharing the tab stays secret.

const formerPasswords = new WeakSet<Node>();

function answerYes(event: Event): void {
  event.preventDefault();
}

const observer = new MutationObserver((records) => {
  for (const { target, oldValue } of records) {
    if (oldValue?.toLowerCase() !== "password") continue;
    formerPasswords.add(target);
    target.addEventListener(WAS_PASSWORD_EVENT, answerYes);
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

export function isSecretField(element: EventTarget | null): element is HTMLElement {
  if (!(element instanceof HTMLElement && element.matches("input,:read-write"))) return false;
  return (
    element.matches("input[type=password]") ||
    formerPasswords.has(element) ||
    hasSecretName(element) ||
    SECRET_AUTOCOMPLETE.test(element.getAttribute("autocomplete") ?? "") ||
    !["", "none"].includes(getComputedStyle(element).getPropertyValue("-webkit-text-security"))
  );
}

/** The secret field that an event is for, also inside a closed shadow root. */
export function secretFieldOf(event: Event): HTMLElement | undefined {
  let target = event.composedPath()[0] ?? null;
  for (let root = shadowRootOf(target); root?.activeElement; root = shadowRootOf(target)) target = root.activeElement;
  return isSecretField(target) ? target : undefined;
}

export function rememberPasswords(): void {
  watch(document);
  for (const type of ["focusin", "input", "pointerdown"]) {
    addEventListener(type, watchTouchedRoots, { capture: true, passive: true });
  }
}
