import type english from "../_locales/en/messages.json";

export type WordKey = keyof typeof english;

/** A message in the browser's language. */
export function say(key: WordKey, ...values: string[]): string {
  return chrome.i18n.getMessage(key, values);
}
