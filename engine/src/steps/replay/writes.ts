import { fitsPattern, isStatistics, nullFor, parseUrl, ToolError, type Write } from "@hermes-tabs/shared-protocol";
import type { PageRequest } from "../../browser/requests.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { isSameSite, showRequest } from "../../policy/urls.ts";

/** How long a server gets to answer, from the moment that the write left. */
const ANSWER_WAIT_MS = 30_000;
const REPLY_MARGIN_MS = 3_000;
/** How long a page gets to begin the write that was recorded. */
const START_WAIT_MS = 5_000;
/** A server in between has given up, and the one behind it may well have done its work. */
const GATEWAY_STATUS = /^(408|502|504|52\d|59\d)$/;

type Sent = Write & { request: PageRequest };

export interface WritesVerdict {
  wrote: boolean;
  /** Something may have been saved, though no answer says so. */
  inDoubt: boolean;
  failure?: ToolError;
}

function isOut({ status, request }: Sent): boolean {
  return status === undefined && request.endedAtMs === undefined;
}

function isTaken({ status }: Write): boolean {
  return status !== undefined && status < 400;
}

/** The writes that followed one step of a workflow, beside those that followed it when it was recorded. */
export class Writes {
  constructor(
    private readonly reader: Reader,
    private readonly recorded: Write[],
    /** The step filled a field. Pages check values, and drop such requests, as a matter of course. */
    private readonly filled: boolean,
  ) {}

  async judge(): Promise<WritesVerdict> {
    const { reader } = this;
    const { progress } = reader;
    const due = this.filled ? undefined : this.recorded.find((write) => isTaken(write) && this.isOwn(write));
    if (due) await this.until(() => this.telling().length > 0, START_WAIT_MS);
    const sentAtMs = this.telling()[0]?.request.startedAtMs ?? progress.now();
    const waitMs = Math.min(sentAtMs + ANSWER_WAIT_MS - progress.now(), progress.remainingMs() - REPLY_MARGIN_MS);
    if (waitMs > 0) await this.until(() => !this.telling().some(isOut), waitMs);

    // A page hears no answer while its dialog is open.
    const sent = this.telling().filter((write) => !(reader.dialog && isOut(write)));
    const wrote = sent.some(isTaken);
    const unknown = sent.find(({ status }) => status === undefined || GATEWAY_STATUS.test(String(status)));
    const failed = unknown ?? sent.find((write) => !isTaken(write));
    if (failed) return { wrote, inDoubt: unknown !== undefined, failure: this.explain(failed, failed === unknown) };
    if (!due || wrote || reader.dialog) return { wrote, inDoubt: false };
    const cause = `The page sent nothing, but when it was recorded it sent ${showRequest(due.method, due.url)}.`;
    return { wrote, inDoubt: false, failure: new ToolError("value_rejected", { cause, next: "" }) };
  }

  /** A dialog ends the wait. */
  private async until(condition: () => boolean, limitMs: number): Promise<void> {
    if (!this.reader.dialog) await this.reader.progress.until(condition, limitMs).catch(nullFor("dialog_open"));
  }

  private explain(write: Sent, isUnknown: boolean): ToolError {
    const { method, url, status, request } = write;
    const lost = isOut(write) ? "got no answer" : `broke off (${request.failure ?? "the page gave it up"})`;
    const cause = `${showRequest(method, url)} ${status === undefined ? lost : `got HTTP ${status}`}.`;
    return new ToolError(isUnknown ? "result_unknown" : "navigation_failed", { cause, next: "" });
  }

  private isOwn({ url }: Write, frameId?: string): boolean {
    const { frames, top } = this.reader;
    const [address, site] = [parseUrl(url), (frames.get(frameId) ?? top).site()];
    return address !== undefined && site !== undefined && isSameSite(address, site);
  }

  /** Without what the next page has sent by itself, and what the last one took with it. */
  private all(): Sent[] {
    const { requests, top, frames } = this.reader;
    const since = requests.sinceInput();
    const left = since.find(({ type, frameId }) => type === "Document" && frameId === top.id)?.answeredAtMs;
    return since.flatMap((request) => {
      const write = { method: request.method, url: request.url, status: request.status, ...request.first, request };
      const frame = frames.get(request.frameId);
      if (write.method === "GET" || (frame?.parent && !this.reader.mayRead(frame))) return [];
      if (request.type === "Document" || left === undefined) return write;
      return request.startedAtMs < left && write.status !== undefined ? write : [];
    });
  }

  /** Those by which the step is judged: the recorded ones if it sent any of them, or else all to its own site. */
  private telling(): Sent[] {
    const recordedAs = ({ method, url }: Write): Write | undefined =>
      this.recorded.find((each) => each.method === method && fitsPattern(url, each.url));
    const isNoise = (write: Sent): boolean => {
      const twin = recordedAs(write);
      if (twin && !isTaken(twin)) return true;
      const wasDropped = write.status === undefined && !isOut(write) && !write.request.failure;
      return this.filled && (wasDropped || (write.status !== undefined && write.status >= 400 && write.status < 500));
    };
    const writes = this.all().filter((write) => !isNoise(write));
    const isAsRecorded = writes.some(recordedAs);
    return writes.filter((write) => {
      if (write.request.type === "Document") return true;
      return isAsRecorded ? recordedAs(write) : this.isOwn(write, write.request.frameId) && !isStatistics(write.url);
    });
  }
}
