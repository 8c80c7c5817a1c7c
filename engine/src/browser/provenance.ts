import { parseUrl, webOriginOf } from "@hermes-tabs/shared-protocol";

import type { Frame } from "./frame.ts";

/** Where a message, request or download came from. It is judged when it is read, by the settings of that moment. */
export type Provenance = (URL | undefined)[];

/** A frame's own facts can lag behind an event, so the addresses that the event names count too. */
export function provenanceOf(frames: Frame[], ...addresses: (string | undefined)[]): Provenance {
  const named = addresses.map((address) => parseUrl(address ?? "")).filter((url) => url && webOriginOf(url));
  return [...frames.flatMap((frame) => frame.lineage()).map((frame) => frame.site()), ...named];
}
