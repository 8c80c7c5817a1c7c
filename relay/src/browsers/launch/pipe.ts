import type { Readable, Writable } from "node:stream";

/** DevTools messages as text, in both directions. */
export interface DevToolsPipe {
  send(message: string): void;
  /** Gives a function that ends the subscription. */
  onMessage(listener: (message: string) => void): () => void;
}

/** `--remote-debugging-pipe` ends each message with a NUL. */
export function openPipe(toBrowser: Writable, fromBrowser: Readable): DevToolsPipe {
  const listeners = new Set<(message: string) => void>();
  let unfinished = "";
  fromBrowser.setEncoding("utf8").on("data", (chunk: string) => {
    const messages = chunk.split("\0");
    messages[0] = unfinished + messages[0];
    unfinished = messages.pop() ?? "";
    for (const message of messages) for (const listener of listeners) listener(message);
  });
  // A broken pipe means that the browser has ended, which its process reports.
  for (const stream of [toBrowser, fromBrowser]) stream.on("error", () => {});
  return {
    send: (message) => void toBrowser.write(`${message}\0`),
    onMessage(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** One command to the browser itself, for setting it up before anything else uses the pipe. */
export function sendCommand(pipe: DevToolsPipe, method: string, params: object = {}): Promise<void> {
  return new Promise((resolve, reject) => {
    const unsubscribe = pipe.onMessage((text) => {
      const { id, error }: { id?: number; error?: { message: string } } = JSON.parse(text);
      if (id !== 0) return;
      unsubscribe();
      if (error) reject(new Error(error.message));
      else resolve();
    });
    pipe.send(JSON.stringify({ id: 0, method, params }));
  });
}
