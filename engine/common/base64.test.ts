import { checkUploadSize, MAX_UPLOAD_BYTES } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase64, toBase64 } from "./base64.ts";

const SEEDED = { seed: 1, numRuns: 30 };
const anyBytes = fc.uint8Array({ maxLength: 70_000, size: "max" });

test("base64 agrees with Node's, across chunks", () => {
  fc.assert(
    fc.property(anyBytes, (bytes) => {
      const data = Buffer.from(bytes).toString("base64");
      return toBase64(bytes) === data && Buffer.from(bytes).equals(fromBase64(data));
    }),
    SEEDED,
  );
});

test("the upload limit holds to the byte, whatever the padding", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const files = [{ name: "file", data: toBase64(bytes) }];
      const room = MAX_UPLOAD_BYTES - bytes.length;
      expect(() => checkUploadSize(files, room)).not.toThrow();
      expect(() => checkUploadSize(files, room + 1)).toThrow("too_large");
    }),
    SEEDED,
  );
});
