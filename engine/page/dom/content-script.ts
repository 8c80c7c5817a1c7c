/** Gives whether the extension's content script said yes. Where there is none, that is a no. */
export function askContentScript(target: EventTarget, question: string): boolean {
  return !target.dispatchEvent(new Event(question, { cancelable: true, composed: true }));
}
