/** Content scripts can send messages too, and they share a process with the page. */
export function isOwnPage(sender: chrome.runtime.MessageSender | undefined): boolean {
  return sender?.origin === location.origin;
}
