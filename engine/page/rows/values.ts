import { isRendered } from "../dom/visibility.ts";
import { givenName } from "../elements/names.ts";
import { addressOf } from "../reading/addresses.ts";
import { Writer } from "../reading/markdown.ts";

function write(element: Element, seenOnly: boolean): string {
  return new Writer({ markdown: false, skip: () => false, seenOnly, bare: element })
    .write(element)
    .flatMap(({ text, isNote }) => (text && !isNote ? text : []))
    .join("\n")
    .trim();
}

function iconNames(element: Element): string {
  const icons = [...element.querySelectorAll("svg,[role=img]")].filter(
    (icon) => isRendered(icon) && !icon.closest("button"),
  );
  return icons.map(givenName).filter(Boolean).join(" ");
}

/** What a person reads there. Unseen text, such as a key for sorting, is given only where there is no other. */
export function shownText(element: Element): string {
  return write(element, true) || iconNames(element) || (element.firstChild ? write(element, false) : "");
}

export function linksIn(element: Element): string[] {
  const links = [element, ...element.querySelectorAll("a[href]")].filter(
    (each) => each.localName === "a" && isRendered(each) && each.getAttribute("href") !== "#",
  );
  return [...new Set(links.flatMap((link) => addressOf(link) ?? []))];
}
