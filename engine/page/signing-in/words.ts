// What sign-in forms say, in English, German, French and Spanish. Markup goes first wherever a page has any.

export const SIGN_IN =
  /\b(sign|log)[ -]?(in|on)\b|\bauthenticat|anmeld|einloggen|\bconnexion|se connecter|iniciar sesi|acceder/i;
/** A form with such a button takes a password or an address, but does something else with it. */
export const OTHER_PURPOSE =
  /sign ?up|regist|create|\bjoin|subscribe|newsletter|search|reset|recover|forgot|delete|remove|deactivate|disable|change|update|\bsave\b|transfer|\bpay\b|enrol|erstellen|abonnier|suche|zurücksetzen|vergessen|lösch|entfern|ändern|speichern|inscri|supprimer|eliminar/i;
export const GO_ON =
  /^\W*(next|continue|submit|verify|confirm|enter|unlock|go|ok|weiter|bestätigen|absenden|prüfen|suivant|continuer|valider|siguiente|continuar)\b/i;
/** Buttons in a sign-in form that do not send it. */
export const ASIDE =
  /\b(show|hide|reveal|toggle|cancel|back|help|resend|another|passkey|sso|anzeigen|abbrechen|zurück|hilfe)\b|\b(with|via|using|mit|avec|con) (?!(your |a )?(e-?mail|passwor))/i;

export const ACCOUNT =
  /\buser|\blogin|e ?-?mail|account|identifi|benutzer|nutzername|kennung|utilisateur|usuario|correo/i;
export const SURE_CODE =
  /\b(t?otp|2 ?fa|mfa)\b|one.?time|two.?(factor|step)|authenticator|(verification|authentication) code|einmal(code|passwort|kennwort)|bestätigungscode/i;
export const ANY_CODE = /code\b|\btoken\b/i;
export const OTHER_CODE =
  /promo|coupon|voucher|gift|\bzip|postal|\bpost ?code|country|\barea\b|recovery|backup|scratch|captcha|company|gutschein/i;
export const FROM_AN_APP = /authenticat(or|ion app)|\btotp\b|\bapp\b/i;
export const SENT_TO_THEM = /\bsms\b|text message|\b(sent|texted|e-?mailed)\b|gesendet|geschickt/i;
export const COMPLAINT =
  /\b(wrong|invalid|incorrect|bad|falsche?[sr]?|ungültige?[sr]?) (\w+ ){0,3}(passw|credential|code|login)|(passwor[dt]|credentials|code|login|sign.?in|authentication|anmeldung) (\w+ ){0,2}(wrong|invalid|incorrect|failed|falsch|ungültig|fehlgeschlagen)/i;

/** `j_userName` and `auth[password]` as words. */
export function spelledOut(identifier: string): string {
  return identifier.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[^\p{L}\p{N}]+/gu, " ");
}
