import { DEFAULT_PORT, parseUrl } from "@hermes-tabs/shared-protocol";

/** The relay's socket, from any of its addresses as people paste them: `host`, `host:port`, `https://host/mcp`. */
export function parseRelayAddress(typed: string): string | undefined {
  const text = typed.trim().replace(/^["'<]|["'>]$/g, "");
  const hasScheme = text.includes("://");
  const url = parseUrl(hasScheme ? text.replace(/^http/i, "ws") : `ws://${text}`);
  if (!url || !/^wss?:$/.test(url.protocol) || !/^(\[.+\]|[\w.-]+)$/.test(url.hostname)) return undefined;
  if (!hasScheme && !/:\d+(\/|$)/.test(text)) url.port = String(DEFAULT_PORT);
  const folder = url.pathname.replace(/\/+$/, "").replace(/\/(ext|mcp|admin(\/\w+)?)$/i, "");
  // A proxy in front of several relays sends this browser and its agents to the same one by this name.
  const browser = /[?&](browser=[^&]+)/.exec(url.search)?.[1];
  return `${url.protocol}//${url.host}${folder}/ext${browser ? `?${browser}` : ""}`;
}

export function httpAddressOf(socketAddress: string): string {
  return socketAddress.replace(/^ws/, "http");
}
