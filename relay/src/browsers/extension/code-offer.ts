import { newPairingCode, PAIRING_CODE_LIFE_MS, sealSecret, secretFromCode } from "@hermes-tabs/shared-protocol";

/** The one pairing code that is open. It pairs one browser, and a newer code ends it. */
export class CodeOffer {
  #open: { standIn: string; sealedSecret: string; endsAtMs: number } | undefined;

  async make(secret: string): Promise<string> {
    const code = newPairingCode();
    const [standIn, sealedSecret] = await Promise.all([secretFromCode(code), sealSecret(code, secret)]);
    this.#open = { standIn, sealedSecret, endsAtMs: Date.now() + PAIRING_CODE_LIFE_MS };
    return code;
  }

  /** What a browser may prove in the secret's place just now. */
  standIns(): string[] {
    return this.#open && Date.now() < this.#open.endsAtMs ? [this.#open.standIn] : [];
  }

  /** Uses the code up, and gives the sealed secret. Undefined if `proven` is not, or no longer, its stand-in. */
  redeem(proven: string): string | undefined {
    if (this.#open?.standIn !== proven) return undefined;
    const { sealedSecret } = this.#open;
    this.#open = undefined;
    return sealedSecret;
  }
}
