export type Language = "en" | "de";

/** What was done, what was tried or asked for, and what stands for `$` where no element is named. */
type Phrases = Record<Language, readonly [done: string, infinitive: string, object?: string]>;

/** Every kind of entry, in plain words. A tool whose kind is `act` is worded by the intents in its ledger. */
export const DEED_PHRASES = {
  read: { en: ["read the page", "read the page"], de: ["Seite gelesen", "die Seite zu lesen"] },
  list: { en: ["looked at its tabs", "look at its tabs"], de: ["Tabs angesehen", "die Tabs anzusehen"] },
  picture: { en: ["took a picture", "take a picture"], de: ["Bild aufgenommen", "ein Bild aufzunehmen"] },
  point: {
    en: ["pointed at $", "point at $", "the page"],
    de: ["auf $ gezeigt", "auf $ zu zeigen", "die Seite"],
  },
  scroll: { en: ["scrolled", "scroll"], de: ["gescrollt", "zu scrollen"] },
  wait: { en: ["waited for the page", "wait for the page"], de: ["auf die Seite gewartet", "auf die Seite zu warten"] },
  open: { en: ["opened $", "open $", "a page"], de: ["$ geöffnet", "$ zu öffnen", "eine Seite"] },
  back: {
    en: ["went back to $", "go back to $", "the last page"],
    de: ["zurück zu $ gegangen", "zurück zu $ zu gehen", "der vorigen Seite"],
  },
  forward: {
    en: ["went forward to $", "go forward to $", "the next page"],
    de: ["vor zu $ gegangen", "vor zu $ zu gehen", "der nächsten Seite"],
  },
  reload: { en: ["reloaded $", "reload $", "the page"], de: ["$ neu geladen", "$ neu zu laden", "die Seite"] },
  close: {
    en: ["closed one of its tabs", "close one of its tabs"],
    de: ["eigenen Tab geschlossen", "einen eigenen Tab zu schließen"],
  },
  show: {
    en: ["brought the tab to the front", "bring the tab to the front"],
    de: ["Tab nach vorn geholt", "den Tab nach vorn zu holen"],
  },
  resize: {
    en: ["resized the window", "resize the window"],
    de: ["Fenstergröße geändert", "die Fenstergröße zu ändern"],
  },
  handOver: { en: ["waited for you", "hand the tab to you"], de: ["auf Sie gewartet", "Ihnen den Tab zu übergeben"] },
  click: { en: ["clicked $", "click $", "in the page"], de: ["auf $ geklickt", "auf $ zu klicken", "die Seite"] },
  drag: { en: ["dragged $", "drag $", "in the page"], de: ["$ gezogen", "$ zu ziehen", "in der Seite"] },
  type: { en: ["typed into $", "type into $", "the page"], de: ["in $ getippt", "in $ zu tippen", "die Seite"] },
  press: {
    en: ["pressed keys in $", "press keys in $", "the page"],
    de: ["Tasten in $ gedrückt", "Tasten in $ zu drücken", "der Seite"],
  },
  fill: { en: ["filled in $", "fill in $", "a form"], de: ["$ ausgefüllt", "$ auszufüllen", "ein Formular"] },
  upload: {
    en: ["uploaded files to $", "upload files to $", "the page"],
    de: ["Dateien an $ übergeben", "Dateien an $ zu übergeben", "die Seite"],
  },
  accept: {
    en: ["said OK to $", "say OK to $", "the page's dialog"],
    de: ["$ bestätigt", "$ zu bestätigen", "den Dialog der Seite"],
  },
  dismiss: {
    en: ["dismissed the page's dialog", "dismiss the page's dialog"],
    de: ["Dialog der Seite abgewiesen", "den Dialog der Seite abzuweisen"],
  },
  pageTool: {
    en: ["used $", "use $", "a function that the page offers"],
    de: ["$ benutzt", "$ zu benutzen", "eine Funktion der Seite"],
  },
  signIn: { en: ["sent the sign-in form", "sign in"], de: ["Anmeldeformular gesendet", "sich anzumelden"] },
  file: { en: ["read a file", "read a file"], de: ["Datei gelesen", "eine Datei zu lesen"] },
  requests: {
    en: ["looked at the page's requests", "look at the page's requests"],
    de: ["Anfragen der Seite angesehen", "die Anfragen der Seite anzusehen"],
  },
  command: {
    en: ["sent a DevTools command", "send a DevTools command"],
    de: ["DevTools-Befehl gesendet", "einen DevTools-Befehl zu senden"],
  },
  script: {
    en: ["ran a script of its own", "run a script of its own"],
    de: ["eigenes Skript ausgeführt", "ein eigenes Skript auszuführen"],
  },
  act: { en: ["acted on $", "act on $", "the page"], de: ["$ bedient", "$ zu bedienen", "die Seite"] },
  clipboard: {
    en: ["used your clipboard", "use your clipboard"],
    de: ["Ihre Zwischenablage benutzt", "Ihre Zwischenablage zu benutzen"],
  },
  record: {
    en: ["recorded your steps", "record your steps"],
    de: ["Ihre Schritte aufgezeichnet", "Ihre Schritte aufzuzeichnen"],
  },
  loosen: { en: ["got more rights", "get more rights"], de: ["mehr Rechte erhalten", "mehr Rechte zu erhalten"] },
  stop: { en: ["you pressed Stop", ""], de: ["Sie haben Stopp gedrückt", ""] },
  cleared: { en: ["you cleared the journal", ""], de: ["Sie haben das Journal geleert", ""] },
  dropped: {
    en: ["entries dropped for their age or for room: $", ""],
    de: ["aus Alters- oder Platzgründen entfernte Einträge: $", ""],
  },
} as const satisfies Record<string, Phrases>;

export type JournalKind = keyof typeof DEED_PHRASES;
