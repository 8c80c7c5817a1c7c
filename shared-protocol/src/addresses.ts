const HAS_SCHEME = /^([a-z][a-z0-9+.-]*:\/\/|(about|data|blob|javascript|mailto|view-source|file|chrome|filesystem):)/i;

export function parseUrl(text: string): URL | undefined {
  // Once it is optimised, Node 20's `URL.canParse` refuses hosts such as `bücher.example`.
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** An address as people type it: `https://` is implied, and `http://` for this machine. */
export function parseTypedUrl(typed: string): URL | undefined {
  const text = typed.trim();
  if (HAS_SCHEME.test(text)) return parseUrl(text);
  // The parser would skip the slash of a path, and take `/f.html` for the host `f.html`.
  if (/^(\.{1,2}([/\\]|$)|[/\\](?!\/))/.test(text)) return undefined;
  const url = parseUrl(`https://${text}`);
  // Browsers escape a space in a host instead of refusing it.
  if (url?.hostname.includes("%")) return undefined;
  return url && isLoopbackHost(url.hostname) ? parseUrl(`http://${text}`) : url;
}

/** `bank.example.` and `bank.example` are one host. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/\.+$/, "");
}

/** Takes a host as the URL parser spells it. */
export function isLoopbackHost(host: string): boolean {
  return /^((.+\.)?localhost\.*|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:(7f[0-9a-f]{2}:[0-9a-f]+|0:0)\])$/.test(
    host,
  );
}

/** The origin that site rules are kept under, or undefined where the address has none. */
export function webOriginOf(url: URL): string | undefined {
  if (url.protocol !== "http:" && url.protocol !== "https:") return undefined;
  return `${url.protocol}//${hostOf(url)}${url.port && `:${url.port}`}`;
}

function parseTypedSite(typed: string): URL | undefined {
  const url = parseTypedUrl(typed);
  return url && webOriginOf(url) && /^(\[.+\]|[\w-]+(\.[\w-]+)*)$/.test(hostOf(url)) ? url : undefined;
}

export function parseTypedOrigin(typed: string): string | undefined {
  const url = parseTypedSite(typed);
  return url && webOriginOf(url);
}

/** A pasted URL, capitals, `*.` or a last dot all mean the domain. */
export function parseTypedDomain(typed: string): string | undefined {
  const url = parseTypedSite(typed.trim().replace(/^([a-z]+:\/\/)?\*?\./i, "$1"));
  return url && hostOf(url);
}

export function isWithinDomain(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

const HISTORY_MOVES = ["back", "forward", "reload"] as const;
export type HistoryMove = (typeof HISTORY_MOVES)[number];

/** The words that `navigate` takes in place of an address. */
export function historyMove(text: string): HistoryMove | undefined {
  return HISTORY_MOVES.find((move) => move === text.trim().toLowerCase());
}
