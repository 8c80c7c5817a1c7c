import dns from "node:dns";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type AddressKind, kindOfAddress } from "@hermes-tabs/engine";
import { dropFailure, isLoopbackHost, keepNewest } from "@hermes-tabs/shared-protocol";

const KEPT_MS = 30_000;
const MAX_NAMES = 2_000;
/** Behind a proxy the relay may have no name server at all, and pages must load all the same. */
const LOOKUP_LIMIT_MS = 2_000;

interface Resolution {
  /** The strictest kind among the name's addresses. Public until they are known. */
  kind: AddressKind;
  untilMs: number;
  settled: Promise<unknown>;
}

const resolutions = new Map<string, Resolution>();

/** A name that points to loopback, as test sites do, stays public. */
function kindOfIp(ip: string): AddressKind {
  const url = new URL(`http://${isIP(ip) === 6 ? `[${ip.replace(/%.*/, "")}]` : ip}`);
  return isLoopbackHost(url.hostname) ? "public" : kindOfAddress(url);
}

function current({ hostname }: URL): Resolution | undefined {
  const resolution = resolutions.get(hostname);
  return resolution && resolution.untilMs > Date.now() ? resolution : undefined;
}

function lookUp(name: string): Resolution {
  const answered = dropFailure(dns.promises.lookup(name, { all: true })).then((found = []) => {
    const kinds = found.map(({ address }) => kindOfIp(address));
    resolution.kind = kinds.find((kind) => kind === "link-local") ?? (kinds.includes("private") ? "private" : "public");
  });
  const settled = Promise.race([answered, sleep(LOOKUP_LIMIT_MS, undefined, { ref: false })]);
  const resolution: Resolution = { kind: "public", untilMs: Date.now() + KEPT_MS, settled };
  resolutions.delete(name);
  keepNewest(resolutions.set(name, resolution), MAX_NAMES);
  return resolution;
}

/** Finds out where an address's name points, for `kindOfDestination`. Never rejects. */
export async function resolveName(url: URL): Promise<void> {
  const isName = url.hostname !== "" && !url.hostname.startsWith("[") && !isIP(url.hostname);
  if (isName && !isLoopbackHost(url.hostname)) await (current(url) ?? lookUp(url.hostname)).settled;
}

/** The stricter of what an address says itself and where its name was last found to point. */
export function kindOfDestination(url: URL): AddressKind {
  const written = kindOfAddress(url);
  const resolved = current(url)?.kind ?? "public";
  return written === "public" || resolved === "link-local" ? resolved : written;
}
