// Runs in every frame from its start, with or without an agent. Its listeners are the first on the window.
import { rememberMenuPoint } from "./menu-point.ts";
import { passOnPanelWishes } from "./panel-wish.ts";
import { rememberPasswords } from "./password-memory.ts";
import { offerSecretLock } from "./secret-lock.ts";
import { watchSecretParameters } from "./secret-parameters.ts";
import { watchTyping } from "./typing.ts";

function listen(): void {
  watchTyping();
  rememberPasswords();
  offerSecretLock();
  watchSecretParameters();
  passOnPanelWishes();
  if (window === top) rememberMenuPoint();
}

listen();
// `document.open` drops all listeners, and then replaces the root element.
new MutationObserver(listen).observe(document, { childList: true });
