import { noteFault } from "@hermes-tabs/shared-protocol";

export interface Notification {
  title: string;
  message: string;
  buttons?: string[];
  /** Stays until the person deals with it. */
  lasting?: boolean;
}

/** Where the desktop shows no notifications, the window and the badge still tell the person. */
export function showNotification(id: string, { title, message, buttons = [], lasting }: Notification): void {
  chrome.notifications
    .create(id, {
      type: "basic",
      iconUrl: chrome.runtime.getURL("icons/128.png"),
      title,
      message,
      buttons: buttons.map((title) => ({ title })),
      requireInteraction: lasting,
    })
    .catch(noteFault);
}

export async function clearNotifications(isStale: (id: string) => boolean): Promise<void> {
  const ids = Object.keys(await chrome.notifications.getAll());
  await Promise.all(ids.filter(isStale).map((id) => chrome.notifications.clear(id)));
}
