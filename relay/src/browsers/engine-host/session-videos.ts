import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { keyFrameOf } from "@hermes-tabs/engine";
import { messageOf, noteFault } from "@hermes-tabs/shared-protocol";
import { EncodedPacket, EncodedVideoPacketSource, FilePathTarget, Output, WebMOutputFormat } from "mediabunny";
import { say } from "../../terminal.ts";
import type { HostedTab } from "./tabs.ts";

const FRAME_INTERVAL_MS = 500;
/** A tab that shows a dialog gives no picture until that closes. */
const CAPTURE_LIMIT_MS = 1_500;

/** The browser may drop a capture, and no later one would make up for the last. */
async function capture({ lease, targetId }: HostedTab, isLast: boolean): Promise<string> {
  const { connection } = lease.place;
  const { sessionId } = await connection.send("Target.attachToTarget", { targetId, flatten: true });
  try {
    const ask = async (): Promise<string | undefined> => {
      const picture = connection.send("Page.captureScreenshot", { format: "webp", quality: 60 }, sessionId);
      return (await Promise.race([picture, sleep(CAPTURE_LIMIT_MS)]))?.data;
    };
    return (await ask()) ?? (isLast ? await ask() : undefined) ?? "";
  } finally {
    await connection.send("Target.detachFromTarget", { sessionId });
  }
}

/** Films the tab that a session last used, straight to disk. A page at rest adds no frames. */
class Video {
  readonly #path: string;
  readonly #packets = new EncodedVideoPacketSource("vp8");
  readonly #timer = setInterval(() => this.#busy || this.#shoot(), FRAME_INTERVAL_MS).unref();
  #tab: HostedTab;
  #output: Output | undefined;
  #startMs = 0;
  #lastPicture = "";
  #busy: Promise<void> | undefined;

  constructor(path: string, tab: HostedTab) {
    this.#path = path;
    this.#tab = tab;
  }

  show(tab: HostedTab): void {
    this.#tab = tab;
    if (!this.#busy) this.#shoot();
  }

  async finish(): Promise<void> {
    clearInterval(this.#timer);
    await this.#busy;
    await this.#shoot(true);
    if (!this.#output) return;
    // The last picture once more, so that the video lasts until the session's end.
    await this.#add(this.#lastPicture);
    await this.#output.finalize();
  }

  #shoot(isLast = false): Promise<void> {
    this.#busy = capture(this.#tab, isLast)
      .then((picture) => (picture && picture !== this.#lastPicture ? this.#add(picture) : undefined))
      // A tab can close or navigate at any moment, which costs one frame. A failed write shows at the end.
      .catch(noteFault)
      .finally(() => {
        this.#busy = undefined;
      });
    return this.#busy;
  }

  async #add(picture: string): Promise<void> {
    const frame = Buffer.from(keyFrameOf(Buffer.from(picture, "base64")));
    this.#lastPicture = picture;
    if (!this.#output) {
      this.#output = new Output({ format: new WebMOutputFormat(), target: new FilePathTarget(this.#path) });
      this.#output.addVideoTrack(this.#packets);
      await this.#output.start();
      this.#startMs = performance.now();
    }
    const seconds = (performance.now() - this.#startMs) / 1_000;
    const [codedWidth, codedHeight] = [6, 8].map((at) => frame.readUInt16LE(at) & 0x3fff);
    const packet = new EncodedPacket(frame, "key", seconds, FRAME_INTERVAL_MS / 1_000);
    await this.#packets.add(packet, { decoderConfig: { codec: "vp8", codedWidth, codedHeight } });
  }
}

/** One WebM file for each session, in `<home>/session-videos`. */
export class SessionVideos {
  readonly #folder: string;
  readonly #videos = new Map<string, Video>();

  constructor(home: string) {
    this.#folder = join(home, "session-videos");
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  show(tab: HostedTab): void {
    const { session } = tab.lease;
    const stamp = new Date().toISOString().replace(/[-:]/g, "");
    const name = `${stamp}-${tab.tabId}-${session.replace(/[^\w-]/g, "_").slice(0, 50)}.webm`;
    const video = this.#videos.get(session) ?? new Video(join(this.#folder, name), tab);
    this.#videos.set(session, video);
    video.show(tab);
  }

  /** Never rejects. */
  async finish(session: string): Promise<void> {
    const video = this.#videos.get(session);
    this.#videos.delete(session);
    await video?.finish().catch((error: unknown) => say(`A session's video was not saved: ${messageOf(error)}`));
  }
}
