import { dropFailure, shorten, ToolError } from "@hermes-tabs/shared-protocol";
import type { FilmFrame, Point } from "../../../page/api.ts";
import type { StepListener } from "../../gate/cdp-driver.ts";
import type { Intent } from "../../gate/ledger.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Step } from "../../gate/step.ts";
import { takeScreenshot, visibleArea } from "./screenshot.ts";

export interface Film {
  session: string;
  tabId: number;
  recording: boolean;
  frames: (FilmFrame & { width: number; height: number })[];
  /** Steps without a frame, because the film was full or the page gave no picture. */
  missed: number;
}

export const MAX_FILM_FRAMES = 120;
const MAX_FILM_CHARS = 16_000_000;
/** Over all agents. */
const MAX_FILMS = 8;
const MAX_SIDE_PX = 960;
const MAX_LABEL_CHARS = 90;
/** Refs mean nothing to someone who watches a film. */
const REF = / \[(ref_|@e)\d+\]/g;
const FILMED_READS = ["computer", "wait_for"];

/** What `gif_creator` records: a screenshot before each click and after each step, for each agent and tab. */
export class Films implements StepListener {
  private films: Film[] = [];

  of(reader: Reader): Film | undefined {
    return this.films.find(({ session, tabId }) => session === reader.session && tabId === reader.tabId);
  }

  async start(reader: Reader): Promise<void> {
    this.discard(reader);
    if (this.films.length >= MAX_FILMS) {
      throw new ToolError("too_large", {
        cause: `The browser already holds ${MAX_FILMS} recordings.`,
        next: "Clear one, or close its tab.",
      });
    }
    this.films.push({ session: reader.session, tabId: reader.tabId, recording: true, frames: [], missed: 0 });
    await this.shoot(reader, undefined);
  }

  discard(reader: Reader): void {
    const film = this.of(reader);
    this.discardWhere((each) => each === film);
  }

  discardWhere(applies: (film: Film) => boolean): void {
    this.films = this.films.filter((film) => !applies(film));
  }

  async intended(reader: Reader, { summary }: Step, { point, element }: Intent): Promise<void> {
    if (point) await this.shoot(reader, summary ?? `Click ${element}`, point);
  }

  async ended(reader: Reader, { tool, effect, summary, ledger }: Step): Promise<void> {
    if (effect !== "read" || FILMED_READS.includes(tool.name))
      await this.shoot(reader, summary ?? ledger.did ?? tool.name);
  }

  /** Never fails the step that it films. */
  private async shoot(reader: Reader, label: string | undefined, click?: Point): Promise<void> {
    const film = this.of(reader);
    if (!film?.recording) return;
    const chars = film.frames.reduce((sum, { data }) => sum + data.length, 0);
    const hasRoom = film.frames.length < MAX_FILM_FRAMES && chars < MAX_FILM_CHARS;
    const shot =
      hasRoom &&
      !reader.top.pending &&
      (await dropFailure(
        takeScreenshot(reader, {
          frame: (view) => ({
            area: visibleArea(view),
            scale: Math.min(MAX_SIDE_PX / Math.max(view.width, view.height), 1),
          }),
        }),
      ));
    if (!shot) return void film.missed++;
    const { data, width, height, scale } = shot;
    const words = label?.replace(REF, "");
    film.frames.push({
      data,
      width,
      height,
      label: words && shorten(words, MAX_LABEL_CHARS),
      click: click && { x: click.x * scale, y: click.y * scale },
    });
  }
}
