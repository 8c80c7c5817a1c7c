import { hostOf, isWithinDomain } from "@hermes-tabs/shared-protocol";
import ipaddr from "ipaddr.js";

/** `link-local` also covers the metadata services of clouds, which hand out the machine's credentials. */
export type AddressKind = "public" | "private" | "link-local";

const PRIVATE_DOMAINS = [
  "localhost",
  "local",
  "localdomain",
  "lan",
  "internal",
  "intranet",
  "corp",
  "home",
  "home.arpa",
];
export const METADATA_HOSTS = ["metadata.google.internal", "metadata.goog", "100.100.100.200", "fd00:ec2::254"];

/** The IPv4 address that an IPv6 address stands for: mapped, compatible, translated or tunnelled. */
function unwrap(address: ipaddr.IPv4 | ipaddr.IPv6): ipaddr.IPv4 | ipaddr.IPv6 {
  if (address.kind() === "ipv4") return address;
  const bytes = address.toByteArray();
  const range = address.range();
  if (range === "6to4") return ipaddr.fromByteArray(bytes.slice(2, 6));
  const wraps = ["ipv4Mapped", "rfc6052", "rfc6145"].includes(range) || bytes.slice(0, 12).every((byte) => byte === 0);
  return wraps ? ipaddr.fromByteArray(bytes.slice(12)) : address;
}

/** The URL parser has already turned octal, hex, short and full-width spellings into one. Names are not resolved. */
export function kindOfAddress(url: URL): AddressKind {
  const host = hostOf(url).replace(/^\[|\]$/g, "");
  if (!host) return "public";
  // Every verdict comes here, and the library is slow to turn a name down.
  if (!/^[\d.]+$|:/.test(host) || !ipaddr.isValid(host)) {
    if (METADATA_HOSTS.includes(host)) return "link-local";
    const internal = !host.includes(".") || PRIVATE_DOMAINS.some((domain) => isWithinDomain(host, domain));
    return internal ? "private" : "public";
  }
  const address = unwrap(ipaddr.parse(host));
  if (address.range() === "linkLocal" || METADATA_HOSTS.includes(address.toString())) return "link-local";
  return address.range() === "unicast" ? "public" : "private";
}
