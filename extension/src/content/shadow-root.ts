/** Closed ones too, which only a content script can see. */
export function shadowRootOf(element: EventTarget | null): ShadowRoot | null {
  return element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null;
}
