// A code stands in for the pairing secret in one handshake, whose welcome then carries the secret, sealed.

/** Crockford's: no letter that looks like a digit. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 10;
/** Whoever sees a proof can test guesses offline. This makes each of the 2^50 dear. */
const STRETCH = { name: "PBKDF2", hash: "SHA-256", iterations: 200_000 };

export const PAIRING_CODE_LIFE_MS = 300_000;

const encoder = new TextEncoder();

export function newPairingCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length])
    .join("")
    .replace(/^.{5}/, "$&-");
}

/** A code as people type it, in its one spelling. Undefined if it is none. */
export function readPairingCode(typed: string): string | undefined {
  const code = typed
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}

async function stretched(code: string, purpose: string): Promise<ArrayBuffer> {
  const key = await crypto.subtle.importKey("raw", encoder.encode(readPairingCode(code)), "PBKDF2", false, [
    "deriveBits",
  ]);
  return crypto.subtle.deriveBits({ ...STRETCH, salt: encoder.encode(`hermes-tabs ${purpose}`) }, key, 256);
}

function toBase64(bytes: ArrayBuffer): string {
  return btoa(String.fromCharCode(...new Uint8Array(bytes)));
}

/** What both sides prove in the secret's place. */
export async function secretFromCode(code: string): Promise<string> {
  return toBase64(await stretched(code, "proof"));
}

/** A code seals one secret only, so its key needs no nonce of its own. */
const SEAL = { name: "AES-GCM", iv: new Uint8Array(12) };

async function sealingKey(code: string): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", await stretched(code, "seal"), SEAL.name, false, ["encrypt", "decrypt"]);
}

export async function sealSecret(code: string, secret: string): Promise<string> {
  return toBase64(await crypto.subtle.encrypt(SEAL, await sealingKey(code), encoder.encode(secret)));
}

/** Rejects if it was altered, or sealed with another code. */
export async function openSecret(code: string, sealed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(sealed), (character) => character.charCodeAt(0));
  return new TextDecoder().decode(await crypto.subtle.decrypt(SEAL, await sealingKey(code), bytes));
}
