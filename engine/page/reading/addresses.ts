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
