import { type gifCreator, type InputOf, MAX_DOWNLOAD_BYTES, ToolError } from "@hermes-tabs/shared-protocol";
import { fromBase64, toBase64 } from "../../common/base64.ts";
import type { Outcome, TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { type Film, MAX_FILM_FRAMES } from "../steps/capture/films.ts";
import { encodeGif, type Picture, type Size } from "../steps/capture/gif.ts";
import { encodeWebm } from "../steps/capture/webm.ts";

type Input = InputOf<typeof gifCreator>;

const DURATIONS_MS = { click: 700, step: 1_100, last: 2_500 };
const FORMATS = {
  gif: { drawnAs: "rgba", encode: encodeGif, mimeType: "image/gif" },
  webm: { drawnAs: "webp", encode: encodeWebm, mimeType: "video/webm" },
} as const;

function describeFilm({ frames, missed }: Film): string {
  const why = `it was full (${MAX_FILM_FRAMES} frames or 12 MB) or the page gave no picture`;
  return `${frames.length} frames.${missed > 0 ? ` ${missed} more are missing, as ${why}.` : ""}`;
}

async function* draw(
  visit: Visit,
  { frames }: Film,
  size: Size,
  as: "rgba" | "webp",
  { options }: Input,
): AsyncGenerator<Picture> {
  for (const frame of frames) {
    const label = options?.showActionLabels === false ? undefined : frame.label;
    const click = options?.showClickIndicators === false ? undefined : frame.click;
    const bytes = fromBase64(await visit.page().drawFilmFrame({ data: frame.data, label, click }, size, as));
    yield { bytes, durationMs: DURATIONS_MS[frame === frames.at(-1) ? "last" : frame.click ? "click" : "step"] };
  }
}

async function exportFilm(visit: Visit, film: Film, input: Input): Promise<Outcome> {
  const { filename = "recording", format = /\.webm$/i.test(filename) ? "webm" : "gif" } = input;
  const { drawnAs, encode, mimeType } = FORMATS[format];
  const size = {
    width: Math.max(...film.frames.map(({ width }) => width)),
    height: Math.max(...film.frames.map(({ height }) => height)),
  };
  const bytes = await encode(draw(visit, film, size, drawnAs, input), size);
  if (bytes.length > MAX_DOWNLOAD_BYTES)
    throw new ToolError("too_large", { cause: "The file would be too large.", next: "Export it as webm." });
  const [name, data] = [`${filename.replace(/\.(gif|webm)$/i, "")}.${format}`, toBase64(bytes)];
  const lines = [`Exported ${size.width}x${size.height}, ${bytes.length} B, ${describeFilm(film)}`];
  if (input.download) {
    const saved = await visit.services.host.downloads.save?.(name, `data:${mimeType};base64,${data}`);
    lines.push(saved ? "The browser is downloading it too." : "The browser did not download it.");
  }
  return { text: lines.join("\n"), files: [{ name, data, folder: "media" }] };
}

export const useRecorder: TabHandler<typeof gifCreator> = {
  async onTab(visit, input) {
    const { films } = visit.services.media;
    const film = films.of(visit);
    if (input.action === "start_recording") {
      if (film?.recording) return { text: `Already recording: ${describeFilm(film)}` };
      await films.start(visit);
      return { text: `Recording your steps in this tab${film ? ", in place of the earlier recording" : ""}.` };
    }
    if (input.action === "clear") {
      films.discard(visit);
      return { text: "This tab has no recording now." };
    }
    if (!film?.frames.length)
      throw new ToolError("invalid_input", {
        cause: "Nothing is recorded in this tab.",
        next: "Use start_recording first.",
      });
    if (input.action === "export") return exportFilm(visit, film, input);
    film.recording = false;
    return { text: `Stopped recording: ${describeFilm(film)}` };
  },
};
