/** One thing that the engine did to a page, such as `press Save` or `key a`. */
export interface Input {
  what: string;
  /** The engine sent it after the person had pressed Stop, or the client had cancelled. */
  late: boolean;
}

/** Notes an input as part of the command that is being carried out. */
export type Receive = (what: string) => void;

/** All the input that the browser got. */
export class Inputs {
  readonly received: Input[] = [];
  private readonly halted = new Set<number | "every tab">();

  halt(where: number | "every tab"): void {
    this.halted.add(where);
  }

  /** Called when a command is sent: what is already on its way at a Stop cannot be called back. */
  receiverFor(tabId: number): Receive {
    const late = this.halted.has(tabId) || this.halted.has("every tab");
    return (what) => this.received.push({ what, late });
  }

  list(): string[] {
    return this.received.map(({ what }) => what);
  }
}
