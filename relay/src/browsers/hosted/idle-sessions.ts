interface Use {
  running: number;
  timer?: NodeJS.Timeout;
  ending?: Promise<void>;
}

/** Ends each session when it has had no call for a while. A call that comes during the end waits, and starts anew. */
export class IdleSessions {
  readonly #uses = new Map<string, Use>();
  readonly #idleMs: number;
  readonly #end: (session: string) => Promise<void>;

  /** `end` never rejects. */
  constructor(idleMs: number, end: (session: string) => Promise<void>) {
    this.#idleMs = idleMs;
    this.#end = end;
  }

  async during<Result>(session: string, work: () => Promise<Result>): Promise<Result> {
    await this.#uses.get(session)?.ending;
    const use = this.#uses.get(session) ?? { running: 0 };
    this.#uses.set(session, use);
    clearTimeout(use.timer);
    use.running++;
    try {
      return await work();
    } finally {
      if (--use.running === 0) use.timer = setTimeout(() => this.#finish(session, use), this.#idleMs).unref();
    }
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.#uses].map(([session, use]) => this.#finish(session, use)));
  }

  #finish(session: string, use: Use): Promise<void> {
    use.ending ??= this.#end(session).finally(() => this.#uses.delete(session));
    return use.ending;
  }
}
