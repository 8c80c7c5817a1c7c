import type { Language } from "./deed-phrases.ts";

/** In English and German. They are not among the extension's messages, as the relay needs them too. */
const WORDS = {
  quoted: ["“$”", "„$“"],
  andMore: ["and $ more", "und $ weitere"],
  tried: ["Tried to $", "Versucht, $"],
  trying: ["Trying to $", "Versucht gerade, $"],
  asked: ["Asked to $", "Darum gebeten, $"],
  within: ["in $", "in $"],
  agentSays: ["The agent says: $", "Der Agent sagt: $"],
  upTo: ["up to $", "bis $"],
  at: ["$", "am $"],
  blockedSite: ["A blocked site", "Eine gesperrte Website"],
  noSite: ["No site", "Keine Website"],

  answer_waiting: ["Waiting for your answer", "Wartet auf Ihre Antwort"],
  answer_once: ["You allowed it once", "Sie haben es einmal erlaubt"],
  answer_read: ["You allowed reading this site", "Sie haben das Lesen dieser Website erlaubt"],
  answer_session: ["You allowed this site until restart", "Sie haben diese Website bis zum Neustart erlaubt"],
  answer_always: ["You allowed this site for good", "Sie haben diese Website dauerhaft erlaubt"],
  answer_all_1h: ["You allowed all sites for 1 hour", "Sie haben alle Websites für 1 Stunde erlaubt"],
  answer_yes: ["You allowed it", "Sie haben es erlaubt"],
  answer_done: ["You pressed Done", "Sie haben „Fertig“ gedrückt"],
  answer_no: ["You said no", "Sie haben abgelehnt"],
  answer_notNow: ["You said “Not now”", "Sie haben „Jetzt nicht“ gewählt"],
  answer_unanswered: ["Nobody answered", "Niemand hat geantwortet"],
  answer_settled: ["A change of settings decided it", "Eine geänderte Einstellung hat entschieden"],

  refused: ["Not allowed", "Nicht erlaubt"],
  stopped: ["Stopped by you", "Von Ihnen gestoppt"],
  late: ["Ran out of time", "Zeit abgelaufen"],
  busy: ["Not done: paused, or the tab was busy", "Nicht ausgeführt: pausiert, oder der Tab war belegt"],
  unknown: ["It may or may not have taken effect", "Ob es gewirkt hat, ist unbekannt"],
  missed: ["The element was not within reach", "Das Element war nicht erreichbar"],
  rejected: ["The page did not take the value", "Die Seite hat den Wert nicht angenommen"],
  unloaded: ["The page did not load", "Die Seite wurde nicht geladen"],
  closed: ["The tab was closed", "Der Tab war geschlossen"],
  calledOff: ["Cancelled in the page's dialog", "Im Dialog der Seite abgebrochen"],
  failed: ["Failed", "Fehlgeschlagen"],

  writeSent: ["Sent to $", "Gesendet an $"],
  writeDeleted: ["Delete sent to $", "Löschauftrag an $"],
  writeAccepted: ["accepted", "angenommen"],
  writeRefused: ["turned down", "abgelehnt"],
  writeFailed: ["server error", "Serverfehler"],
  writeUnanswered: ["no reply seen", "keine Antwort gesehen"],
  writeSocket: ["Sent over the page's live connection", "Über die Live-Verbindung der Seite gesendet"],
  moreWrites: ["Further requests: $", "Weitere Anfragen: $"],

  journal: ["Journal", "Journal"],
  onlyChanges: ["Only changes", "Nur Änderungen"],
  step: ["1 step", "1 Schritt"],
  steps: ["$ steps", "$ Schritte"],
  oneChange: ["1 change", "1 Änderung"],
  changes: ["$ changes", "$ Änderungen"],
  noChanges: ["no changes", "keine Änderungen"],
  look: ["Looked once", "Einmal nachgesehen"],
  looks: ["Looked $ times", "$-mal nachgesehen"],
  picture: ["The page after this step", "Die Seite nach diesem Schritt"],
  empty: ["No entries.", "Keine Einträge."],
} as const satisfies Record<string, readonly [en: string, de: string]>;

export type JournalWord = keyof typeof WORDS;

export function languageOf(locale: string): Language {
  return /^de\b/i.test(locale) ? "de" : "en";
}

/** A function, because `$&` in a plain replacement would be taken for a pattern. */
export function fillIn(phrase: string, value: string): string {
  return phrase.replace("$", () => value);
}

export function journalWord(language: Language, word: JournalWord, value: string | number = ""): string {
  return fillIn(WORDS[word][language === "de" ? 1 : 0], value.toLocaleString(language));
}
