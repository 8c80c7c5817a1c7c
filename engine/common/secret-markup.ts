/** The words of an `autocomplete` attribute that make a field secret. */
export const SECRET_AUTOCOMPLETE = /(^|\s)(current-password|new-password|one-time-code|cc-number|cc-csc)(\s|$)/i;

const SECRET_NAME =
  /^((credit)?cardn(umber|um|o|r)|ccn(umber|um)|cv[vc]2?|t?otp(code)?|onetime(code|password)|(2fa|mfa)code)$/;

/** Many forms have no `autocomplete`. Only a name that can mean nothing else counts. */
export function hasSecretName(field: { getAttribute(name: string): string | null }): boolean {
  const squeezed = (attribute: string): string =>
    (field.getAttribute(attribute) ?? "").toLowerCase().replace(/[-_]/g, "");
  return ["name", "id"].some((attribute) => SECRET_NAME.test(squeezed(attribute)));
}
