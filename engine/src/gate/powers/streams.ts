import { advise, MAX_DOWNLOAD_BYTES, ToolError } from "@hermes-tabs/shared-protocol";
import { fromBase64 } from "../../../common/base64.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { Access } from "./access.ts";

const READ_BYTES = 256 * 1024;
const SILENCE_MS = 20_000;

export function fileTooLarge(): ToolError {
  return new ToolError("too_large", {
    cause: `The file is over ${MAX_DOWNLOAD_BYTES / 2 ** 20} MB, so nothing was saved.`,
    next: advise`Leave it to the user with ${"ask_user"}.`,
  });
}

/** Reads one of the browser's streams to its end, or as far as the limit on a file. */
export async function readStream({ tab, progress }: Access, handle: string): Promise<Uint8Array> {
  const parts: BlobPart[] = [];
  try {
    for (let size = 0; size <= MAX_DOWNLOAD_BYTES; ) {
      const read = progress.within(tab.cdp.send("IO.read", { handle, size: READ_BYTES }), SILENCE_MS);
      const part = await progress.waitingFor("the rest of the file", read);
      if (part === TIMED_OUT)
        throw new ToolError("timeout", { cause: "The file stopped coming, so nothing was saved.", next: "Try again." });
      const bytes = part.base64Encoded ? fromBase64(part.data) : new TextEncoder().encode(part.data);
      parts.push(bytes);
      size += bytes.length;
      if (part.eof && size <= MAX_DOWNLOAD_BYTES) return new Uint8Array(await new Blob(parts).arrayBuffer());
    }
    throw fileTooLarge();
  } finally {
    tab.cdp.post("IO.close", { handle });
  }
}
