import { dropFailure } from "@hermes-tabs/shared-protocol";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";
import type { CdpLink } from "../base/ports.ts";
import { Emitter } from "../base/waiting.ts";
import type { World } from "./frame.ts";

export type Command = keyof ProtocolMapping.Commands;
export type ParamsOf<Method extends Command> = ProtocolMapping.Commands[Method]["paramsType"][0];
export type ResultOf<Method extends Command> = ProtocolMapping.Commands[Method]["returnType"];
export type CdpEvent = keyof ProtocolMapping.Events;
export type EventOf<Name extends CdpEvent> = ProtocolMapping.Events[Name][0];

/** A tab's debugger connection, typed. Listeners outlast each link, so they are added once. */
export class Cdp {
  /** After every event has been handled, and when the link comes or goes. */
  readonly news = new Emitter();
  /** Before every command. */
  readonly sending = new Emitter();
  link: CdpLink | undefined;
  private readonly events = new Map<string, Emitter<[never, string | undefined]>>();

  send<Method extends Command>(
    method: Method,
    params?: ParamsOf<Method>,
    sessionId?: string,
  ): Promise<ResultOf<Method>> {
    this.sending.emit();
    if (!this.link) return Promise.reject(new Error("The debugger is not attached."));
    return this.link.send(method, params, sessionId) as Promise<ResultOf<Method>>;
  }

  /** For a command whose answer nobody needs. */
  post<Method extends Command>(method: Method, params?: ParamsOf<Method>, sessionId?: string): void {
    void dropFailure(this.send(method, params, sessionId));
  }

  /** Settles once the thread of that world, or of the top page, is free or gone. */
  async probe(world?: World): Promise<void> {
    await dropFailure(
      this.send("Runtime.evaluate", { expression: "0", uniqueContextId: world?.uniqueId }, world?.sessionId),
    );
  }

  on<Name extends CdpEvent>(
    name: Name,
    listener: (event: EventOf<Name>, sessionId: string | undefined) => void,
  ): () => void {
    const emitter = this.events.get(name) ?? new Emitter();
    this.events.set(name, emitter);
    return emitter.on(listener);
  }

  receive(name: string, event: unknown, sessionId: string | undefined): void {
    this.events.get(name)?.emit(event as never, sessionId);
    this.news.emit();
  }
}
