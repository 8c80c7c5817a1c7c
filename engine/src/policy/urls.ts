import {
  hostOf,
  isLoopbackHost,
  isWithinDomain,
  parseUrl,
  shorten,
  showUrl,
  webOriginOf,
} from "@hermes-tabs/shared-protocol";
import { getDomain } from "tldts";

export const BLANK = new URL("about:blank");

export function isBlank(url: URL): boolean {
  return url.protocol === "about:" && url.pathname === "blank";
}

/** What approvals are kept under: a web origin, or the scheme of a page that has none. */
export function originOf(url: URL): string {
  return webOriginOf(url) ?? url.protocol;
}

function portOf(url: URL): string {
  return url.port || (url.protocol === "https:" || url.protocol === "wss:" ? "443" : "80");
}

/** Every name of this machine reaches a relay that listens on one of them. */
function isSameServer(url: URL, own: URL | undefined): boolean {
  if (!own || portOf(url) !== portOf(own)) return false;
  return hostOf(url) === hostOf(own) || (isLoopbackHost(url.hostname) && isLoopbackHost(own.hostname));
}

/** A step is judged some thirty times, against the same list. */
const parsedOrigins = new WeakMap<readonly string[], (URL | undefined)[]>();

export function isRestricted(url: URL, ownOrigins: readonly string[]): boolean {
  if (isBlank(url) || url.protocol === "data:") return false;
  const own = parsedOrigins.get(ownOrigins) ?? ownOrigins.map(parseUrl);
  parsedOrigins.set(ownOrigins, own);
  return !webOriginOf(url) || own.some((each) => isSameServer(url, each));
}

export function isBlocked(url: URL, blockedSites: readonly string[]): boolean {
  const host = hostOf(url);
  return blockedSites.some((domain) => isWithinDomain(host, domain));
}

/** One site is one registrable domain, where `a.github.io` and `b.github.io` are two. */
export function siteOfHost(host: string): string {
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}

export function siteOf(url: URL): string {
  return siteOfHost(hostOf(url));
}

export function isSameSite(a: URL, b: URL): boolean {
  return siteOf(a) === siteOf(b);
}

export function withoutQuery(address: string): string {
  return address.replace(/[?#].*/s, "");
}

/** The query is left out, as it can hold what was typed, or a token. */
export function showRequest(method: string, url: string): string {
  return `${shorten(method, 20)} ${showUrl(withoutQuery(url), 120)}`;
}
