import { CALL_DEADLINE_MS, type OneTimeCode } from "@hermes-tabs/shared-protocol";
import type { TOTP } from "otpauth";
import { Failure } from "../failure.ts";

/** 80 bits, the shortest that sites hand out. A code's six digits are no key. */
const BASE32_KEY = /^[A-Z2-7]{16,}=*$/;

/** The key as sites show it, in groups and any case, or the `otpauth://` address of their QR code. */
export async function parseSetupKey(typed: string): Promise<TOTP> {
  const { TOTP, URI } = await import("otpauth");
  const key = typed.replace(/[\s-]/g, "").toUpperCase();
  try {
    const parsed = BASE32_KEY.test(key) ? new TOTP({ secret: key }) : URI.parse(typed.trim());
    if (parsed instanceof TOTP) return parsed;
  } catch {
    // The library's message would quote the key.
  }
  throw new Failure(
    'The secret "totp" is not a setup key. Give the letters that the site shows beside its QR code, or its otpauth://totp/ address, and not a code.',
  );
}

/** By origin, when the first code begins that has not been used. Sites take each code once. */
export const unusedCodesFromMs = new Map<string, number>();

/** The codes that are valid during a call that begins now, without those that began before `unusedFromMs`. */
export function codesFrom(totp: TOTP, nowMs: number, unusedFromMs: number): OneTimeCode[] {
  const periodMs = totp.period * 1_000;
  const codes: OneTimeCode[] = [];
  for (let fromMs = nowMs - (nowMs % periodMs); fromMs < nowMs + CALL_DEADLINE_MS; fromMs += periodMs) {
    if (fromMs >= unusedFromMs)
      codes.push({ digits: totp.generate({ timestamp: fromMs }), fromMs, untilMs: fromMs + periodMs });
  }
  return codes;
}
