import { noteFault, type ToolError } from "@hermes-tabs/shared-protocol";
import type { CdpConnection } from "../cdp/connection.ts";

/** Where one session's tabs open, with cookies of its own: a browser context or a cloud browser. */
export interface Place {
  connection: CdpConnection;
  /** Absent where the whole browser belongs to the session. */
  contextId?: string;
  reachesPrivate: boolean;
  /** Others have tabs in this browser, so its requests are guarded tab by tab. */
  shared?: boolean;
  dismissesDialogs?: boolean;
  /** Where downloads have to go, if the provider says. */
  downloadPath?: string;
  liveView?: string;
  /** For the session's next reply. */
  notices?: string[];
  /** The error for a connection that ended by itself. `reason` is what the other side said. */
  lost(reason: string): ToolError;
  /** Never rejects. */
  release(): Promise<void>;
}

/** Hands out places. */
export interface Source {
  readonly name: string;
  /** Why `open` is expected to fail, if it is. */
  readonly problem?: string;
  /** Rejects with a `backend_error`, and then leaves nothing running. */
  open(): Promise<Place>;
  /** Called once every place is released. Never rejects. */
  close(): Promise<void>;
}

export const TABS_ARE_GONE = "Its tabs and logins are gone, and a running action may or may not have happened.";

/** A context ends with its connection too, so a relay that crashes leaves none behind. */
export async function openContext(
  connection: CdpConnection,
): Promise<Pick<Place, "connection" | "contextId" | "release">> {
  const { browserContextId } = await connection.send("Target.createBrowserContext", { disposeOnDetach: true });
  return {
    connection,
    contextId: browserContextId,
    async release() {
      await connection.send("Target.disposeBrowserContext", { browserContextId }).catch(noteFault);
    },
  };
}
