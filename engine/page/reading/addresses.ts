const MAX_TOLD_CHARS = 300;

/** Where a link or image points, if that is an address worth telling. */
export function addressOf(element: Element): string | undefined {
  const isLink = element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement;
  const address = isLink ? element.href : element instanceof HTMLImageElement && (element.currentSrc || element.src);
  return address && !/^(javascript|data|blob):/.test(address) ? address : undefined;
}

/** A place in this very document needs no more than its fragment. */
export function shortAddress(address: string): string {
  if (!address.includes("#")) return address;
  const [page] = location.href.split("#");
  return address.startsWith(`${page}#`) ? address.slice(page?.length) : address;
}

/** A link's address is too long to be worth reading, only sorts its table, or has just been given in its row. */
export function tellsLittle(link: Element): boolean {
  if (!(link instanceof HTMLAnchorElement)) return false;
  const sorts = link.pathname === location.pathname && link.search !== "" && link.closest("th,[role=columnheader]");
  const before = link.closest("td")?.previousElementSibling?.querySelector<HTMLAnchorElement>("a[href]");
  const isRepeat = before?.href === link.href && before.textContent.trim() !== "" && before.checkVisibility();
  return link.href.length > MAX_TOLD_CHARS || Boolean(sorts) || isRepeat;
}
