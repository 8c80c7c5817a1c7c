import type { Readable, Writable } from "node:stream";
import type { Transport } from "./connection.ts";

/** `--remote-debugging-pipe` ends each message with a NUL. The browser quits when its end of the pipe closes. */
export function pipeTransport(toBrowser: Writable, fromBrowser: Readable, exited: Promise<void>): Transport {
  // A broken pipe means that the browser has ended, which its process reports.
  for (const stream of [toBrowser, fromBrowser]) stream.on("error", () => {});
  return {
    send: (text) => void toBrowser.write(`${text}\0`),
    listen(onMessage, onClose) {
      let unfinished = "";
      fromBrowser.setEncoding("utf8").on("data", (chunk: string) => {
        const messages = chunk.split("\0");
        messages[0] = unfinished + messages[0];
        unfinished = messages.pop() ?? "";
        for (const message of messages) onMessage(message);
      });
      void exited.then(() => onClose());
    },
    close: () => void toBrowser.end(),
  };
}
