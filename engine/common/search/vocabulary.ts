// What people call things, in English and German. A phrase of two words is written as one.

export const FILLER_WORDS = `a an the this that these those of for to in on at by with from into inside within under below
  above near beside and or is are be it its my me i you your which what where when how who does do can please find
  get click press named called labeled labelled says saying containing element page row rows item section card area entry
  der die das den dem des ein eine einen einem einer für zu zum zur im am an auf bei beim mit von vom aus unter über
  neben und oder ist sind ich mein meine wo was wie wann wer bitte finde klicke namens seite zeile eintrag abschnitt
  bereich karte um`;

/** Fillers that a target may begin with and not mean. Any other is part of a name, as in "Card number". */
export const LEADING_WORDS = "the a an this that please click press der die das den dem bitte klicke";
/** Fillers after which a target says where its element is. */
export const LINKING_WORDS = `in inside within under below above near beside for of on at from
  im am an auf bei beim für von vom aus unter über neben`;
export const ROW_WORDS = "row zeile";
/** Fillers that may end a target without being part of a name, as in "the Ada row". */
export const PLACE_WORDS = `${ROW_WORDS} element page item section card area entry seite eintrag abschnitt bereich karte`;

/** Near enough to their synonyms to be listed by a search, but not to be clicked in their place. */
export const LOOSE_WORDS = `join discard erase trashcan change rename änderung apply update store übernehmen confirm yes ja
  bestätigen create erstellen anlegen forward buy purchase order checkout kaufen bestellen bestellung kasse pay payment
  options start support account konto user mobile handy address adresse anschrift amount billing returns discount allow
  subscribe export exportieren duplicate clear leeren open öffnen like bookmark comment kommentar stay keep theme`;

/** Each line holds words that may stand for one another. */
export const SYNONYMS = `login signin logon anmelden anmeldung einloggen
  logout signout logoff abmelden ausloggen
  register signup registration createaccount join registrieren registrierung
  search find lookup magnifier magnifying suche suchen lupe 🔍
  delete remove trash bin discard erase löschen entfernen papierkorb 🗑
  edit change modify rename pencil bearbeiten ändern ✏
  change änderung
  save apply update store speichern sichern übernehmen
  submit send senden absenden abschicken
  confirm ok okay yes bestätigen ja
  cancel abort abbrechen
  close dismiss x schließen × ✕ ✖
  add new create plus hinzufügen neu erstellen anlegen +
  next continue forward proceed weiter nächste fortfahren » › →
  previous prev back zurück vorherige « ‹ ←
  cart basket bag trolley warenkorb einkaufswagen 🛒
  buy purchase order checkout kaufen bestellen bestellung kasse
  pay payment checkout bezahlen zahlen zahlung
  settings preferences options configuration gear cog einstellungen optionen zahnrad ⚙
  menu hamburger burger bars menü ☰
  more overflow ellipsis kebab dots mehr weitere ⋮ ⋯
  help support faq hilfe
  home homepage start startseite
  account profile avatar konto profil
  user username benutzer benutzername nutzername
  password passphrase passwort kennwort
  email mail
  phone telephone tel mobile telefon telefonnummer handy
  firstname givenname forename vorname
  lastname surname familyname nachname familienname
  address street adresse anschrift straße
  zip zipcode postcode postalcode plz postleitzahl
  city town stadt ort
  country land
  company organization organisation firma unternehmen
  birthday birth dob geburtstag geburtsdatum
  date datum
  language sprache
  quantity qty amount menge anzahl
  price cost preis kosten
  total sum summe gesamt
  shipping delivery versand lieferung
  billing invoice rechnung
  coupon voucher promo discount gutschein rabatt
  returns refund rückgabe erstattung
  hours openinghours öffnungszeiten
  accept agree allow consent akzeptieren zustimmen annehmen erlauben
  reject decline deny refuse ablehnen
  terms conditions tos agb bedingungen
  privacy datenschutz
  imprint impressum
  contact kontakt
  subscribe newsletter abonnieren
  download export herunterladen exportieren
  upload attach attachment hochladen anhängen anhang
  share teilen
  print drucken
  copy duplicate clipboard kopieren
  refresh reload aktualisieren
  reset clear zurücksetzen leeren
  undo rückgängig
  sort sortieren
  show view open display anzeigen ansehen öffnen
  hide ausblenden verbergen
  play abspielen ▶
  favorite favourite like star heart bookmark wishlist favorit merken merkliste ❤ ⭐ ☆ ★
  notifications alerts bell benachrichtigungen glocke 🔔
  message comment nachricht kommentar
  reply answer antworten
  title subject titel betreff
  description beschreibung
  forgot forgotten lost vergessen
  remember stay keep bleiben
  error failed invalid fehler
  dark night theme dunkel
  size größe
  color colour farbe
  navigation nav navbar
  header banner top kopfzeile oben
  footer bottom fußzeile unten
  sidebar complementary seitenleiste
  dialog modal popup
  iframe frame`;

const TEXT_FIELDS = "textbox searchbox combobox spinbutton date time";

/** Words for kinds of element, and the roles that each kind has in the outline. */
export const KINDS: Record<string, string> = {
  "button btn knopf schaltfläche taste": "button clickable menuitem",
  "icon symbol": "button link clickable img",
  "link hyperlink anchor verweis": "link",
  "field input box bar textbox textfield textarea editor feld eingabe eingabefeld textfeld leiste": TEXT_FIELDS,
  "search searchbox searchbar searchfield suche suchfeld suchleiste": "searchbox",
  "checkbox check tick tickbox box kontrollkästchen kästchen häkchen": "checkbox switch menuitemcheckbox",
  "toggle switch schalter": "switch checkbox button",
  "radio radiobutton optionsfeld": "radio menuitemradio",
  "option choice": "option radio menuitem checkbox",
  "dropdown select selector combobox picker listbox auswahl auswahlliste auswahlfeld": "combobox listbox date color",
  "slider range regler schieberegler": "slider",
  "tab reiter registerkarte": "tab",
  "menu menü": "menu menubar menuitem navigation",
  "upload file datei hochladen": "file",
  "date datepicker calendar datum kalender": "date",
  "heading headline title überschrift": "h1 h2 h3 h4 h5 h6",
  "image picture photo logo img bild foto": "img canvas",
  "table grid tabelle": "table grid treegrid",
  "form formular": "form",
  "dialog modal popup": "dialog alertdialog",
  "navigation nav navbar": "navigation",
  "alert error warning fehler fehlermeldung": "alert",
  "iframe frame": "iframe",
  "video player audio": "video audio",
  menuitem: "menuitem menuitemcheckbox menuitemradio",
  main: "main",
  tabpanel: "tabpanel",
  treeitem: "treeitem",
  clickable: "clickable",
  spinbutton: "spinbutton",
  "cell zelle": "cell",
};

/** Words for a place among equals, with the index that each stands for. */
export const ORDINALS: Record<string, number> = {
  "first 1st erste erster erstes ersten": 0,
  "second 2nd zweite zweiter zweites zweiten": 1,
  "third 3rd dritte dritter drittes dritten": 2,
  "fourth 4th vierte vierter viertes vierten": 3,
  "fifth 5th fünfte fünfter fünftes fünften": 4,
  "last letzte letzter letztes letzten": -1,
};

/** What the class of an icon says where it only explains its neighbour. */
export const HELP_HINT = /\b(tooltip|question|help|info)\b/;
