// Parts of a page that say nothing about which record it shows. Most applications mark them by a class alone.

function isZone(element: Element, selector: string, names: RegExp): boolean {
  if (element.matches("html,body")) return false;
  const words = `${element.getAttribute("id")} ${element.getAttribute("class")}`.replace(/([a-z])([A-Z])/g, "$1-$2");
  return element.matches(selector) || names.test(words);
}

/** A message about what just happened. */
export function isNotice(element: Element): boolean {
  const names = /(^|[\s_-])(toast(ify|r|s)?|snackbar|alerts?|flash|errors?)($|[\s_-])/i;
  return isZone(element, "[role=alert],[role=status],[aria-live=assertive]", names);
}

export function isDialog(element: Element): boolean {
  return isZone(
    element,
    "dialog,[role=dialog],[role=alertdialog],[role=menu],[role=listbox]",
    /(^|\s)(modal|dialog)($|[\s_-])/i,
  );
}

export function isNavigation(element: Element): boolean {
  return isZone(element, "nav,[role=navigation],[role=tablist]", /(^|[\s_-])(nav|navbar|sidebar)($|[\s_-])/i);
}
