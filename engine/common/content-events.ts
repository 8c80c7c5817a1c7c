// The extension's content script is in every page from its start, and stays when the debugger has gone. The page code
// asks it by dispatching one of these events, which it cancels to say yes.

/** On an input: has it ever been a password field? */
export const WAS_PASSWORD_EVENT = "hermes-tabs:was-password";
/** On the window: has a key been pressed just now? */
export const IS_TYPING_EVENT = "hermes-tabs:is-typing";
/** On the window: keep secrets out of this page from now on, as an agent's script is about to run in it. */
export const LOCK_SECRETS_EVENT = "hermes-tabs:lock-secrets";
/** On the window, from the bar: the person wants the side panel. */
export const OPEN_PANEL_EVENT = "hermes-tabs:open-panel";

/** The person counts as typing until they have pressed no key for this long. */
export const TYPING_PAUSE_MS = 1_500;
