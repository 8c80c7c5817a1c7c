import { hasFewerElementsThan } from "../dom/tree.ts";

const MAX_TOLD_CHARS = 300;
const MAX_ROW_ELEMENTS = 100;
const MAX_FULLY_LINKED_ROWS = 10;

/** Where a link or image points, if that is an address worth telling. */
export function addressOf(element: Element): string | undefined {
  const isLink = element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement;
  if (isLink && element.getAttribute("href") === "#") return undefined;
  const address = isLink ? element.href : element instanceof HTMLImageElement && (element.currentSrc || element.src);
  return address && !/^(javascript|data|blob):/.test(address) ? address : undefined;
}

/** A place in this very document needs no more than its fragment. */
export function shortAddress(address: string): string {
  if (!address.includes("#")) return address;
  const [page] = location.href.split("#");
  return address.startsWith(`${page}#`) ? address.slice(page?.length) : address;
}

/** The first link of a row leads to its record. In a long table, the others within the site are mostly its details. */
function followsInRow(link: HTMLAnchorElement): boolean {
  const row = link.closest("tr");
  if (!row || !hasFewerElementsThan(row, MAX_ROW_ELEMENTS)) return false;
  const links = [...row.querySelectorAll<HTMLAnchorElement>("a[href]")];
  const first = links.find(
    (each) => each.textContent.trim() && each.checkVisibility() && !each.querySelector("button"),
  );
  if (first === link) return false;
  const isLong = (row.closest("table")?.rows.length ?? 0) > MAX_FULLY_LINKED_ROWS;
  return first?.href === link.href || (isLong && link.origin === location.origin && !link.hasAttribute("download"));
}

/** A link's address is too long to be worth reading, only sorts its table, or is not the first of its row. */
export function tellsLittle(link: Element): boolean {
  if (!(link instanceof HTMLAnchorElement)) return false;
  const sorts =
    link.pathname === location.pathname && link.search !== "" && link.closest("thead,th,[role=columnheader]");
  return link.href.length > MAX_TOLD_CHARS || Boolean(sorts) || followsInRow(link);
}
