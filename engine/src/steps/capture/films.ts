import { shorten, ToolError } from "@hermes-tabs/shared-protocol";
import type { FilmFrame } from "../../../page/capture/film.ts";
import type { Point } from "../../../page/dom/geometry.ts";
import type { Visit } from "../../gate/visit.ts";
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
const FILMED_READS = ["computer", "wait_for"];

/** What `gif_creator` records: a screenshot before each click and after each step, for each agent and tab. */
export class Films {
  private films: Film[] = [];

  of({ call, tab }: Visit): Film | undefined {
    return this.films.find(({ session, tabId }) => session === call.session && tabId === tab.tabId);
  }

  async start(visit: Visit): Promise<void> {
    this.discard(visit);
    if (this.films.length >= MAX_FILMS) {
      throw new ToolError("too_large", {
        cause: `The browser already holds ${MAX_FILMS} recordings.`,
        next: "Clear one, or close its tab.",
      });
    }
    this.films.push({ session: visit.call.session, tabId: visit.tab.tabId, recording: true, frames: [], missed: 0 });
    await this.shoot(visit, undefined);
  }

  discard(visit: Visit): void {
    const film = this.of(visit);
    this.discardWhere((each) => each === film);
  }

  discardWhere(applies: (film: Film) => boolean): void {
    this.films = this.films.filter((film) => !applies(film));
  }

  beforeClick(visit: Visit, point: Point, mention: string): Promise<void> {
    return this.shoot(visit, `Click ${mention}`, point);
  }

  async afterStep(visit: Visit): Promise<void> {
    const { tool } = visit.permit.purpose;
    if (visit.effect !== "read" || FILMED_READS.includes(tool)) await this.shoot(visit, visit.call.did ?? tool);
  }

  /** Never fails the step that it films. */
  private async shoot(visit: Visit, label: string | undefined, click?: Point): Promise<void> {
    const film = this.of(visit);
    if (!film?.recording) return;
    const chars = film.frames.reduce((sum, { data }) => sum + data.length, 0);
    const hasRoom = film.frames.length < MAX_FILM_FRAMES && chars < MAX_FILM_CHARS;
    const shot =
      hasRoom &&
      !visit.top.pending &&
      (await takeScreenshot(visit, {
        frame: (view) => ({
          area: visibleArea(view),
          scale: Math.min(MAX_SIDE_PX / Math.max(view.width, view.height), 1),
        }),
      }).catch(() => undefined));
    if (!shot) return void film.missed++;
    const { data, width, height, scale } = shot;
    const words = visit.permit.purpose.summary ?? label?.replace(/ \[ref_\d+\]/g, "");
    film.frames.push({
      data,
      width,
      height,
      label: words && shorten(words, MAX_LABEL_CHARS),
      click: click && { x: click.x * scale, y: click.y * scale },
    });
  }
}
