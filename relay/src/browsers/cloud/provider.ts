/** A paid browser. Its addresses are signed, so they are as secret as the key. */
export interface CloudSession {
  id: string;
  cdpUrl: string;
  liveView?: string;
  /** What the provider would not grant. */
  notices?: string[];
}

/** Methods reject with the SDK's own errors. */
export interface Provider {
  /** As its maker spells it. */
  title: string;
  /** The provider answers native dialogs before a client can. */
  dismissesDialogs: boolean;
  /** The only folder that the provider takes downloads in. */
  downloadPath?: string;
  create(): Promise<CloudSession>;
  /** Asked apart from `create`, so that a session is on record before any further request. */
  liveView?(id: string): Promise<string>;
  release(id: string): Promise<void>;
}

/** Leaves room within a call's deadline for connecting and for the page. */
export const PROVIDER_TIMEOUT_MS = 25_000;

/** The HTTP status in an error of any of the SDKs. */
export function statusOf(error: unknown): number | undefined {
  const { status, statusCode } = Object(error) as { status?: number; statusCode?: number };
  return status ?? statusCode;
}
