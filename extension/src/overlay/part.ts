/** Built node by node, since a page's Trusted Types forbid `innerHTML`. Strings become text. */
export function part(tag: "div" | "button", className: string, ...children: (Node | string)[]): HTMLElement {
  // A plain `createElement` gives no HTML element in an SVG or XML document.
  const element = document.createElementNS("http://www.w3.org/1999/xhtml", tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Setting even the same text would have the page laid out and painted again, on every step. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
