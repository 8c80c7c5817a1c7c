import type { JournalAnswer } from "@hermes-tabs/shared-protocol";
import type { Confirmation, Host } from "../base/ports.ts";
import { Emitter, TIMED_OUT, within } from "../base/waiting.ts";

/**
 * Puts questions to the person one at a time, so that an agent cannot bury the screen and a double click cannot
 * answer the one beneath. The time for an answer runs only once a question is shown.
 */
export class Prompts {
  readonly confirming = new Emitter<[Confirmation, answer: Promise<JournalAnswer>]>();
  /** The signals of the questions. The first one is on the screen. */
  private readonly line = new Set<AbortSignal>();
  private readonly moved = new Emitter();

  constructor(private readonly host: Pick<Host, "clock" | "person">) {}

  /** The question keeps its place, also after its answer, until `takenDown` aborts. */
  async show<Value>(
    takenDown: AbortSignal,
    timeoutSeconds: number,
    ask: () => Promise<Value>,
  ): Promise<Value | typeof TIMED_OUT> {
    const { clock } = this.host;
    takenDown.throwIfAborted();
    this.line.add(takenDown);
    takenDown.addEventListener("abort", () => {
      this.line.delete(takenDown);
      this.announce();
    });
    this.announce();
    const isFirst = (): boolean => this.line.values().next().value === takenDown;
    await within(clock, undefined, { signal: takenDown, news: { source: this.moved, check: isFirst } });
    takenDown.throwIfAborted();
    return within(clock, ask(), { signal: takenDown, timeoutMs: timeoutSeconds * 1000 });
  }

  /** False also where the person does not answer in time. Where nobody can be asked, there is nobody to disturb. */
  async confirm(confirmation: Confirmation, timeoutSeconds: number, signal: AbortSignal | undefined): Promise<boolean> {
    const { person, clock } = this.host;
    if (!person) return true;
    const question = new AbortController();
    try {
      const answer = this.show(question.signal, timeoutSeconds, () => person.confirm(confirmation, question.signal));
      const reply = within(clock, answer, { signal });
      const heard = reply.catch(() => TIMED_OUT).then((yes) => (yes === TIMED_OUT ? "unanswered" : yes ? "yes" : "no"));
      this.confirming.emit(confirmation, heard);
      return (await reply) === true;
    } finally {
      question.abort();
    }
  }

  private announce(): void {
    this.host.person?.showWaiting?.(Math.max(0, this.line.size - 1));
    this.moved.emit();
  }
}
