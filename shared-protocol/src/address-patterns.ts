import { parseUrl } from "./addresses.ts";

/** Anything this long may be a key, even without a digit. */
const MIN_KEY_CHARS = 8;

/** The origin and the parts of the path. A route behind `#/` counts as path, and the query does not. */
function partsOf(address: string): string[] {
  const url = parseUrl(address);
  if (!url) return [address];
  const route = /^#!?\/[^?]*/.exec(url.hash)?.[0] ?? "";
  const parts = `${url.pathname}/${route}`.split("/").filter(Boolean);
  return [url.origin, ...parts.map((part) => new URLSearchParams(`=${part.replaceAll("&", "%26")}`).get("") ?? part)];
}

/** An address as it may be on another day. `varies` picks the parts of its path that follow from an input. */
export function patternOfAddress(address: string, varies: (part: string) => boolean = () => false): string {
  const [origin = "", ...parts] = partsOf(address);
  const general = (part: string, index: number): string => {
    if (/^#!?$/.test(part)) return part;
    if (varies(part) || part.includes("{SECRET:")) return "*";
    if (/^v\d$/.test(part) && index < parts.length - 1) return part;
    return /\d/.test(part) ? "{id}" : encodeURIComponent(part);
  };
  return `${origin}/${parts.map(general).join("/")}`;
}

/** With `orBelow`, the address may go on where the pattern ends. */
export function fitsPattern(address: string, pattern: string, orBelow = false): boolean {
  const [parts, wanted] = [partsOf(address), partsOf(pattern)];
  const fits = (want: string, index: number): boolean => {
    const part = parts[index];
    if (part === undefined) return false;
    if (want === "{id}") return /\d/.test(part) || part.length >= MIN_KEY_CHARS;
    return want === "*" || want.toLowerCase() === part.toLowerCase();
  };
  return (orBelow || parts.length === wanted.length) && wanted.every(fits);
}

export function isLiteralPattern(pattern: string): boolean {
  return !/\*|\{id\}/.test(pattern);
}

/** Whether a request goes where pages report their use, which says nothing about a step. */
export function isStatistics(address: string): boolean {
  const isTelltale = (part: string): boolean =>
    /^(collect|track(ing)?|analytics|beacon|telemetry|metrics|stats|rum|vitals|heartbeat|ping|envelope)$/i.test(part);
  return partsOf(address).some(isTelltale);
}
