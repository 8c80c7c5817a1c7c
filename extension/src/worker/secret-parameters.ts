import type { Engine } from "@hermes-tabs/engine";
import type { SecretParameters } from "../messages.ts";

/** Any page's content script may say this, as it only ever hides more from the agent. */
export function hearSecretParameters(engine: Promise<Engine>): void {
  chrome.runtime.onMessage.addListener(({ secretParameters }: { secretParameters?: SecretParameters }) => {
    if (secretParameters)
      void engine.then((ready) => ready.noteSecretParameters(secretParameters.origin, secretParameters.names));
    return false;
  });
}
