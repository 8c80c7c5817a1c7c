import { dropFailure, MAX_DOWNLOAD_BYTES } from "@hermes-tabs/shared-protocol";
import { toBase64 } from "../../common/base64.ts";
import { Emitter } from "../base/waiting.ts";
import type { Cdp, EventOf } from "./cdp.ts";
import type { Frames } from "./frames.ts";
import { PDF_TYPE } from "./surfaces.ts";

/** The answer to a request for a document, before the browser has seen it. Each hop of a redirect has one. */
export type PausedAnswer = EventOf<"Fetch.requestPaused">;

export interface CaughtPdf {
  url: string;
  /** Names the document that shows it, if one does. */
  loaderId: string | undefined;
  /** Base64. Undefined for a file that is too large. */
  data: string | undefined;
}

export const ANSWERS = { resourceType: "Document", requestStage: "Response" } as const;

export function isAnswer({ responseStatusCode, responseErrorReason }: PausedAnswer): boolean {
  return responseStatusCode !== undefined || responseErrorReason !== undefined;
}

export function headerOf({ responseHeaders }: PausedAnswer, wanted: string): string | undefined {
  return responseHeaders?.find(({ name }) => name.toLowerCase() === wanted)?.value;
}

export function mediaTypeOf(answer: PausedAnswer): string {
  return (headerOf(answer, "content-type") ?? "").replace(/;.*/s, "").trim().toLowerCase();
}

export function isStatedTooLarge(answer: PausedAnswer): boolean {
  return Number(headerOf(answer, "content-length")) > MAX_DOWNLOAD_BYTES;
}

export function sizeOfBase64(data: string): number {
  return (data.length / 4) * 3 - (data.slice(-2).split("=").length - 1);
}

function isPdf(answer: PausedAnswer): boolean {
  const { responseStatusCode: status = 0 } = answer;
  const isCalledSo = /^\s*attachment.*\.pdf\b/i.test(headerOf(answer, "content-disposition") ?? "");
  return status >= 200 && status < 300 && (mediaTypeOf(answer) === PDF_TYPE || isCalledSo);
}

/**
 * Copies each PDF on its way in, as its address may not work a second time. The viewer gives nothing back, and a
 * download may be held back or kept on another machine.
 */
export class Answers {
  readonly caught = new Emitter<[CaughtPdf]>();
  /** While it is set, it gets the tab's answers and has to settle each. */
  taker: ((answer: PausedAnswer) => void) | undefined;

  constructor(
    private readonly cdp: Cdp,
    private readonly frames: Frames,
  ) {
    cdp.on("Fetch.requestPaused", (answer, sessionId) => {
      if (!isAnswer(answer)) return;
      const go = (): void => cdp.post("Fetch.continueRequest", { requestId: answer.requestId }, sessionId);
      if (this.taker) this.taker(answer);
      else if (isPdf(answer)) void dropFailure(this.copy(answer, sessionId)).then(go);
      else go();
    });
  }

  private async copy(answer: PausedAnswer, sessionId: string | undefined): Promise<void> {
    const { requestId, request, frameId, networkId } = answer;
    const pdf = { url: request.url, loaderId: networkId ?? this.frames.get(frameId)?.pending?.loaderId };
    if (isStatedTooLarge(answer)) return this.caught.emit({ ...pdf, data: undefined });
    const { body, base64Encoded } = await this.cdp.send("Fetch.getResponseBody", { requestId }, sessionId);
    const data = base64Encoded ? body : toBase64(new TextEncoder().encode(body));
    this.caught.emit({ ...pdf, data: sizeOfBase64(data) > MAX_DOWNLOAD_BYTES ? undefined : data });
  }
}
