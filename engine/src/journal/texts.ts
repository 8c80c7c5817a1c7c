import { maskTokens, secretMark, shorten, webOriginOf } from "@hermes-tabs/shared-protocol";

const MAX_PATH_CHARS = 200;
/** Far more than is kept, so that a secret is recognised although the cut goes through it. */
const MAX_SEARCHED_CHARS = 2_000;
const HIDDEN = "•••";
const CREDENTIALS = /(?<=\/\/)[^\s/?#]+@/g;
const PARAMETERS = /[?#;][^\s=]{1,100}=[^\s"”]*/g;
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\s]+/gu;

/** Takes the secrets that were typed for the person out of a text. */
export type Scrub = (text: string) => string;

/** One short line, without tokens, and without the parts of an address that could hold a secret. */
export function cleanText(text: string, maxChars: number, scrub: Scrub): string {
  const open = scrub(shorten(text, MAX_SEARCHED_CHARS)).replace(CREDENTIALS, "").replace(PARAMETERS, "");
  const masked = maskTokens(open).replaceAll(secretMark("token"), HIDDEN);
  return shorten(masked.replace(CONTROLS, " ").trim(), maxChars).toWellFormed();
}

/** Nothing for an address that is no web page's. */
export function placeOf(url: URL | undefined, scrub: Scrub): { origin: string; path: string } | undefined {
  const origin = url && webOriginOf(url);
  return origin ? { origin, path: cleanText(url.pathname, MAX_PATH_CHARS, scrub) } : undefined;
}
