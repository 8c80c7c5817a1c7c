let receiver: BroadcastChannel | undefined;

/**
 * The back/forward cache would bring a script's timers and listeners back after the engine has seen its document go.
 * The browser drops a cached page that gets a message.
 */
export function stayOutOfCache(): void {
  if (receiver) return;
  const name = `hermes-tabs ${Math.random()}`;
  receiver = new BroadcastChannel(name);
  receiver.onmessage = () => {};
  addEventListener("pagehide", () => new BroadcastChannel(name).postMessage(""), true);
}
