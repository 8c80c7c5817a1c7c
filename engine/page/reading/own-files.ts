import { toBase64 } from "../../common/base64.ts";

/** `data` is base64. */
export type OwnFile = { kind: "file"; type: string; data: string } | { kind: "gone" } | { kind: "tooLarge" };

let shownBlob: Promise<Response | undefined> | undefined;

/** A redirect could lead anywhere, and nothing would judge it. */
function request(address: string): Promise<Response | undefined> {
  return fetch(address, { mode: "same-origin", redirect: "error", cache: "force-cache" }).catch(() => undefined);
}

/** Pages revoke the address of a PDF that they have made as soon as it has loaded. */
export function holdShownBlob(): void {
  if (document.contentType === "application/pdf" && location.protocol === "blob:") shownBlob = request(location.href);
}

/** The file at a `blob:` or `data:` address, or else the one that this document shows. */
export async function readOwnFile(maxBytes: number, address?: string): Promise<OwnFile> {
  const held = address === undefined ? await shownBlob : undefined;
  const response = held?.clone() ?? (await request(address ?? location.href));
  if (!response?.ok || !response.body) return { kind: "gone" };
  const reader = response.body.getReader();
  const parts: BlobPart[] = [];
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (Math.max(size, Number(response.headers.get("content-length"))) > maxBytes) {
      void reader.cancel();
      return { kind: "tooLarge" };
    }
    parts.push(part.value);
  }
  const data = toBase64(new Uint8Array(await new Blob(parts).arrayBuffer()));
  return { kind: "file", type: response.headers.get("content-type") ?? "", data };
}
