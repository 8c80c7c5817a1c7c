import { ToolError } from "@hermes-tabs/shared-protocol";
import { TIMED_OUT } from "../../base/waiting.ts";
import { discoverRoots, linkFrames } from "../../browser/discovery.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone, housekeeping } from "../../browser/page-call.ts";
import type { Visit } from "../../gate/visit.ts";
import { askAllFrames, askFrame } from "../reading/frame-calls.ts";

const MAX_ATTEMPTS = 4;
const PAINT_WAIT_MS = 1_000;
const FRAME_EVENTS = ["Page.frameAttached", "Page.frameStartedNavigating"] as const;

/**
 * One try at a capture. A frame is shown only if it may be read, masked its own secrets, and kept its document until
 * the masks were checked afterwards. Every other frame is blanked by its parent.
 */
class Attempt {
  private readonly masked = new Set<Frame>();
  private readonly blanked = new Set<Frame>();
  private readonly stirred = new Set<string>();

  constructor(
    private readonly visit: Visit,
    /** Frames that spoilt an earlier try. */
    private readonly distrusted: Set<Frame>,
  ) {}

  /** Undefined if the picture cannot be trusted. */
  async run<Value>(
    capture: (shown: Frame[]) => Promise<Value>,
  ): Promise<{ value: Value; blanked: number } | undefined> {
    const { tab } = this.visit;
    const unsubscribers = [
      ...FRAME_EVENTS.map((name) => tab.cdp.on(name, ({ frameId }) => this.stirred.add(frameId))),
      tab.cdp.on("Page.frameNavigated", ({ frame }) => this.stirred.add(frame.id)),
    ];
    try {
      const shown = await this.maskSecrets();
      if (!(await this.blankAllBut(shown))) return undefined;
      const visible = shown.filter((frame) => !this.isBlanked(frame));
      const value = await capture(visible);
      return (await this.unmaskAndCheck(visible)) ? { value, blanked: this.blanked.size } : undefined;
    } finally {
      for (const unsubscribe of unsubscribers) unsubscribe();
      for (const frame of this.masked) void housekeeping(tab, frame).unmask();
    }
  }

  private isBlanked(frame: Frame): boolean {
    return frame.lineage().some((each) => this.blanked.has(each));
  }

  private async maskSecrets(): Promise<Frame[]> {
    const { visit } = this;
    const answers = await askAllFrames(visit, async (frame) => {
      if (frame.parent && (frame.pending || this.distrusted.has(frame))) return undefined;
      this.masked.add(frame);
      const mask = (): Promise<boolean> => visit.page(frame).maskForCapture(!visit.allowsSecrets);
      const [first, hasNewRoots] = await Promise.all([mask(), !visit.allowsSecrets && discoverRoots(visit, frame)]);
      const wasLegible = hasNewRoots ? await mask() : first;
      if (!wasLegible || frame.sessionId === undefined) return true;
      // A capture waits for the top page to paint, but takes another process's last picture as it is.
      return (await visit.within(housekeeping(visit.tab, frame).twoFrames(), PAINT_WAIT_MS)) !== TIMED_OUT;
    });
    return answers.flatMap(({ frame, value }) => (value ? frame : []));
  }

  private async blankAllBut(shown: Frame[]): Promise<boolean> {
    const { visit } = this;
    const isErrorPage = (frame: Frame): boolean => frame.failed && !frame.pending && visit.mayRead(frame);
    const done = await Promise.all(
      shown.map(async (frame) => {
        const others = visit.tab.frames.childrenOf(frame).filter((each) => !shown.includes(each) && !isErrorPage(each));
        if (others.length === 0) return true;
        for (const other of others) this.blanked.add(other);
        const held = await askFrame(visit, frame, async () => {
          await linkFrames(visit, frame);
          const found = await visit.page(frame).maskFrames(others.map(({ id }) => id));
          if (frame.sessionId === undefined) return found;
          return (await visit.within(housekeeping(visit.tab, frame).twoFrames(), PAINT_WAIT_MS)) !== TIMED_OUT && found;
        });
        if (!held) this.distrusted.add(frame);
        return held;
      }),
    );
    return done.every(Boolean);
  }

  private async unmaskAndCheck(visible: Frame[]): Promise<boolean> {
    const { visit } = this;
    const { tab } = visit;
    const held = await Promise.all(
      visible.map(async (frame) => {
        this.masked.delete(frame);
        const unmask = (): Promise<boolean | undefined> => housekeeping(tab, frame).unmask(!visit.allowsSecrets);
        const fine = (await askFrame(visit, frame, () => visit.answerTo(unmask))) && visit.mayRead(frame);
        if (!fine) this.distrusted.add(frame);
        return fine;
      }),
    );
    if (this.stirred.has(visit.top.id) && !held[0]) throw new DocumentGone();
    this.stirred.delete(visit.top.id);
    for (const { id } of this.blanked) this.stirred.delete(id);
    const suspects = [...this.stirred]
      .map((id) => tab.frames.get(id))
      .filter((frame) => !frame || !this.isBlanked(frame));
    for (const frame of suspects) if (frame) this.distrusted.add(frame);
    return suspects.length === 0 && held.every(Boolean);
  }
}

/** Runs `capture` while the overlay, secret values and frames that may not be read are invisible. */
export async function whileMasked<Value>(
  visit: Visit,
  capture: (shown: Frame[]) => Promise<Value>,
): Promise<{ value: Value; blanked: number }> {
  const distrusted = new Set<Frame>();
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const result = await new Attempt(visit, distrusted).run(capture);
    if (result) return result;
  }
  throw new ToolError("denied", {
    cause: "The page keeps changing its frames or secret fields, so a screenshot might show what it must not.",
    next: "Try again when it rests, or use read_page.",
  });
}
