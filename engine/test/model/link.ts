import type { CdpLink, CdpListener } from "../../src/index.ts";
import type { FakeClock } from "./clock.ts";

/** Called when a command is sent. What it gives is called when the command has reached the browser. */
export type Dispatch = (method: string, params: object) => () => Promise<unknown>;

const TRAVEL_MS = 1;

/** One debugger session. Commands, answers and events each take a moment, so the link can break between any two. */
export class ModelLink implements CdpLink {
  open = true;
  private readonly unanswered = new Set<(error: Error) => void>();

  constructor(
    private readonly clock: FakeClock,
    private readonly listener: CdpListener,
    private readonly dispatch: Dispatch,
  ) {}

  send(method: string, params: object | undefined): Promise<unknown> {
    if (!this.open) return Promise.reject(new Error("Debugger is not attached to the tab."));
    const carryOut = this.dispatch(method, params ?? {});
    return new Promise((resolve, reject) => {
      const answer = (settle: () => void): void =>
        this.travel(() => {
          this.unanswered.delete(reject);
          settle();
        });
      this.unanswered.add(reject);
      this.travel(() =>
        carryOut().then(
          (result) => answer(() => resolve(result)),
          (error: unknown) => answer(() => reject(error)),
        ),
      );
    });
  }

  async detach(): Promise<void> {
    this.close();
  }

  emit(method: string, params: object): void {
    this.travel(() => this.listener.event(method, params, undefined));
  }

  /** Chromium fails the open commands first. With `noticeMs`, the news of why comes that much later. */
  break(reason: "cancelled" | "lost", noticeMs?: number): void {
    if (!this.open) return;
    this.close();
    if (noticeMs === undefined) this.listener.detached(reason);
    else this.clock.after(noticeMs, () => this.listener.detached(reason));
  }

  private close(): void {
    this.open = false;
    for (const reject of this.unanswered) reject(new Error("Detached while handling command."));
    this.unanswered.clear();
  }

  private travel(arrive: () => void): void {
    this.clock.after(TRAVEL_MS, () => this.open && arrive());
  }
}
