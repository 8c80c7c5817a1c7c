import { expect, test } from "vitest";
import { newPairingCode, openSecret, readPairingCode, sealSecret } from "./pairing-code.ts";

test.for([" 01abc-defgh\n", "OlABC DEFGH", "0IABC–DEFGH"])("%j is read as the same code", (typed) => {
  expect(readPairingCode(typed)).toBe("01ABCDEFGH");
});

test.for(["", "01ABC-DEFG", "01ABC-DEFGHJ", "01ABC-DEFG?"])("%j is no code", (typed) => {
  expect(readPairingCode(typed)).toBeUndefined();
});

test("a sealed secret opens with its own code alone", async () => {
  const code = newPairingCode();
  const sealed = await sealSecret(code, "größe");
  expect(await openSecret(code.toLowerCase(), sealed)).toBe("größe");
  await expect(openSecret(newPairingCode(), sealed)).rejects.toThrow();
});
