import { advise, ToolError } from "@hermes-tabs/shared-protocol";
import type { Viewport } from "../../../page/api.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { askAllFrames, askFrame } from "../reading/frame-calls.ts";

type Capture<Value> = (shown: Frame[], view: Viewport) => Promise<Value>;

const MAX_ATTEMPTS = 4;
const PAINT_WAIT_MS = 1_000;

/**
 * One try at a capture. A frame is shown only if it may be read, masked its own secrets, and kept its document until
 * the masks were checked afterwards. Every other frame is blanked by its parent.
 */
class Attempt {
  private readonly masked = new Set<Frame>();
  private readonly blanked = new Set<Frame>();
  private readonly stirred = new Set<string>();

  constructor(
    private readonly reader: Reader,
    /** Frames that spoilt an earlier try. */
    private readonly distrusted: Set<Frame>,
  ) {}

  /** Undefined if the picture cannot be trusted. */
  async run<Value>(capture: Capture<Value>): Promise<{ value: Value; blanked: number } | undefined> {
    const { reader } = this;
    const unsubscribe = reader.frames.stirred.on((frameId) => this.stirred.add(frameId));
    try {
      const [view, shown] = await Promise.all([reader.page().viewport(), this.maskSecrets()]);
      if (!(await this.blankAllBut(shown))) return undefined;
      const visible = shown.filter((frame) => !this.isBlanked(frame));
      const value = await capture(visible, view);
      return (await this.unmaskAndCheck(visible)) ? { value, blanked: this.blanked.size } : undefined;
    } finally {
      unsubscribe();
      for (const frame of this.masked) void reader.housekeeping(frame).unmask();
    }
  }

  private isBlanked(frame: Frame): boolean {
    return frame.lineage().some((each) => this.blanked.has(each));
  }

  private async maskSecrets(): Promise<Frame[]> {
    const { reader } = this;
    const answers = await askAllFrames(reader, async (frame) => {
      if (frame.parent && (frame.pending || this.distrusted.has(frame))) return undefined;
      this.masked.add(frame);
      const mask = (): Promise<boolean> => reader.page(frame).maskForCapture(!reader.allowsSecrets);
      const [first, hasNewRoots] = await Promise.all([mask(), !reader.allowsSecrets && reader.discoverRoots(frame)]);
      const wasLegible = hasNewRoots ? await mask() : first;
      if (!wasLegible || frame.sessionId === undefined) return true;
      // A capture waits for the top page to paint, but takes another process's last picture as it is.
      return (await reader.progress.within(reader.housekeeping(frame).twoFrames(), PAINT_WAIT_MS)) !== TIMED_OUT;
    });
    return answers.flatMap(({ frame, value }) => (value ? frame : []));
  }

  private async blankAllBut(shown: Frame[]): Promise<boolean> {
    const { reader } = this;
    const isErrorPage = (frame: Frame): boolean => frame.failed && !frame.pending && reader.mayRead(frame);
    const done = await Promise.all(
      shown.map(async (frame) => {
        const others = reader.frames.childrenOf(frame).filter((each) => !shown.includes(each) && !isErrorPage(each));
        if (others.length === 0) return true;
        for (const other of others) this.blanked.add(other);
        const held = await askFrame(reader, frame, async () => {
          await reader.linkFrames(frame);
          const found = await reader.page(frame).maskFrames(others.map(({ id }) => id));
          if (frame.sessionId === undefined) return found;
          return (
            (await reader.progress.within(reader.housekeeping(frame).twoFrames(), PAINT_WAIT_MS)) !== TIMED_OUT && found
          );
        });
        if (!held) this.distrusted.add(frame);
        return held;
      }),
    );
    return done.every(Boolean);
  }

  private async unmaskAndCheck(visible: Frame[]): Promise<boolean> {
    const { reader } = this;

    const held = await Promise.all(
      visible.map(async (frame) => {
        this.masked.delete(frame);
        const unmask = (): Promise<boolean | undefined> => reader.housekeeping(frame).unmask(!reader.allowsSecrets);
        const fine = (await askFrame(reader, frame, () => reader.answerTo(unmask))) && reader.mayRead(frame);
        if (!fine) this.distrusted.add(frame);
        return fine;
      }),
    );
    if (this.stirred.has(reader.top.id) && !held[0]) throw new DocumentGone();
    this.stirred.delete(reader.top.id);
    for (const { id } of this.blanked) this.stirred.delete(id);
    const suspects = [...this.stirred]
      .map((id) => reader.frames.get(id))
      .filter((frame) => !frame || !this.isBlanked(frame));
    for (const frame of suspects) if (frame) this.distrusted.add(frame);
    return suspects.length === 0 && held.every(Boolean);
  }
}

/** Runs `capture` while secret values and frames that may not be read are invisible. */
export async function whileMasked<Value>(
  reader: Reader,
  capture: Capture<Value>,
): Promise<{ value: Value; blanked: number }> {
  const distrusted = new Set<Frame>();
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const result = await new Attempt(reader, distrusted).run(capture);
    if (result) return result;
  }
  throw new ToolError("denied", {
    cause: "The page keeps changing its frames or secret fields, so a screenshot might show what it must not.",
    next: advise`Try again when it rests, or use ${"read_page"}.`,
  });
}
