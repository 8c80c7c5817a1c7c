import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A loopback TCP proxy that fails as networks do. */
export class FaultyProxy {
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer((client) => this.#accept(client));
  readonly #targetPort: number;
  #isStalled = false;
  port = 0;

  private constructor(targetPort: number) {
    this.#targetPort = targetPort;
  }

  static async start(targetPort: number): Promise<FaultyProxy> {
    const proxy = new FaultyProxy(targetPort);
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    proxy.port = (proxy.#server.address() as AddressInfo).port;
    return proxy;
  }

  /** Breaks every connection. New ones work. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Until `resume`, connections stay open and carry nothing, not even their end. */
  stall(): void {
    this.#isStalled = true;
    for (const socket of this.#sockets) socket.pause();
  }

  resume(): void {
    this.#isStalled = false;
    for (const socket of this.#sockets) socket.resume();
  }

  close(): void {
    this.#server.close();
    this.cut();
  }

  #accept(client: Socket): void {
    const target = connect(this.#targetPort, "127.0.0.1");
    for (const [from, to] of [
      [client, target],
      [target, client],
    ] as const) {
      this.#sockets.add(from.setNoDelay());
      from.on("data", (bytes) => to.write(bytes));
      from.on("error", () => {});
      from.on("close", () => {
        this.#sockets.delete(from);
        to.end();
      });
      if (this.#isStalled) from.pause();
    }
  }
}
