import { queryKnown } from "../dom/tree.ts";

const MAX_LINKS = 5_000;
const MAX_ADDRESS_CHARS = 4_000;

/** Where the page's links lead. One in an editor is left out, as the agent may have typed it. */
export function linkAddresses(): string[] {
  const links = queryKnown("a[href],area[href]").filter(
    (link): link is HTMLAnchorElement => link instanceof HTMLElement && !link.isContentEditable,
  );
  const addresses = links.map(({ href }) => href).filter((href) => href.length <= MAX_ADDRESS_CHARS);
  return [...new Set(addresses)].slice(0, MAX_LINKS);
}

/** The origins from which the page has loaded something, as far as the browser has kept count. */
export function originsUsed(): string[] {
  const origins = performance.getEntriesByType("resource").map(({ name }) => /^https?:\/\/[^/]+/.exec(name)?.[0]);
  return [...new Set(origins)].flatMap((origin) => origin ?? []);
}
