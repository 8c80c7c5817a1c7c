import { type JournalWord, journalWord, languageOf } from "@hermes-tabs/shared-protocol";
import { say } from "../../words.ts";

export const LANGUAGE = languageOf(say("language"));

/** The browser's own region, where it speaks the language of the panel. */
const LOCALE = chrome.i18n.getUILanguage().startsWith(LANGUAGE) ? chrome.i18n.getUILanguage() : LANGUAGE;
export const MINUTES = new Intl.DateTimeFormat(LOCALE, { timeStyle: "short" });
export const SECONDS = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "medium" });
const DAYS = new Intl.DateTimeFormat(LOCALE, { weekday: "short", day: "numeric", month: "short" });

export function word(key: JournalWord, value?: string | number): string {
  return journalWord(LANGUAGE, key, value);
}

export function dayOf(atMs: number): string {
  const day = DAYS.format(atMs);
  return day === DAYS.format(Date.now()) ? say("panelToday") : day;
}
