import type { PdfPort } from "@hermes-tabs/engine";
import { type PdfAnswer, type PdfJob, ToolError } from "@hermes-tabs/shared-protocol";
import type { RelaySocket } from "./relay-socket.ts";

/** Has the relay read PDFs: an extension's worker can start no thread, and a heavy file would hold up every tab. */
export class RelayPdfReader implements PdfPort {
  readonly #waiters = new Map<number, (answer: PdfAnswer | undefined) => void>();
  #socket: RelaySocket | undefined;
  #lastId = 0;

  /** Undefined for a relay that reads none. When a socket closes, its calls are aborted, and their jobs with them. */
  useSocket(socket: RelaySocket | undefined): void {
    this.#socket = socket;
  }

  receive({ id, answer }: { id: number; answer?: PdfAnswer }): void {
    this.#waiters.get(id)?.(answer);
  }

  async run(job: PdfJob, signal: AbortSignal): Promise<PdfAnswer> {
    const socket = this.#socket;
    if (!socket)
      throw new ToolError("unsupported", {
        cause: "The relay is too old to read PDFs.",
        next: "Ask the user to update it.",
      });
    signal.throwIfAborted();
    const id = ++this.#lastId;
    const { promise, resolve } = Promise.withResolvers<PdfAnswer | undefined>();
    const cancel = (): void => {
      socket.send({ type: "pdfCancel", id });
      resolve(undefined);
    };
    this.#waiters.set(id, resolve);
    signal.addEventListener("abort", cancel);
    socket.send({ type: "pdfJob", id, job });
    const answer = await promise;
    this.#waiters.delete(id);
    signal.removeEventListener("abort", cancel);
    signal.throwIfAborted();
    if (answer) return answer;
    throw new ToolError("backend_error", {
      cause: "The relay's PDF reader has failed.",
      next: "Tell the user that `hermes-tabs doctor --report` writes a file for a bug report.",
    });
  }
}
