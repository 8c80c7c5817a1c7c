/** What one side signs. The role keeps a proof from being sent back as the other side's. */
export interface Claim {
  role: "extension" | "relay";
  browserId: string;
  extensionNonce: string;
  relayNonce: string;
}

const encoder = new TextEncoder();

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newNonce(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(24)));
}

function keyOf(secret: string): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", encoder.encode(secret), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
    "verify",
  ]);
}

function bytesOf(claim: Claim): Uint8Array<ArrayBuffer> {
  return encoder.encode(
    JSON.stringify(["hermes-tabs", claim.role, claim.browserId, claim.extensionNonce, claim.relayNonce]),
  );
}

export async function prove(secret: string, claim: Claim): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.sign("HMAC", await keyOf(secret), bytesOf(claim))));
}

export async function verifyProof(secret: string, claim: Claim, proof: string): Promise<boolean> {
  if (!/^[0-9a-f]{64}$/.test(proof)) return false;
  const signature = Uint8Array.from(proof.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return crypto.subtle.verify("HMAC", await keyOf(secret), signature, bytesOf(claim));
}
