import { type gifCreator, type InputOf, MAX_DOWNLOAD_BYTES, ToolError } from "@hermes-tabs/shared-protocol";
import { fromBase64, toBase64 } from "../../common/base64.ts";
import type { DownloadsPort } from "../base/ports.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { type Film, type Films, MAX_FILM_FRAMES } from "../steps/capture/films.ts";
import { encodeGif, type Picture, type Size } from "../steps/capture/gif.ts";
import { encodeWebm } from "../steps/capture/webm.ts";

type Input = InputOf<typeof gifCreator>;

type Saver = Pick<DownloadsPort, "save">;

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
  reader: Reader,
  { frames }: Film,
  size: Size,
  as: "rgba" | "webp",
  { options }: Input,
): AsyncGenerator<Picture> {
  for (const frame of frames) {
    const label = options?.showActionLabels === false ? undefined : frame.label;
    const click = options?.showClickIndicators === false ? undefined : frame.click;
    const bytes = fromBase64(await reader.page().drawFilmFrame({ data: frame.data, label, click }, size, as));
    yield { bytes, durationMs: DURATIONS_MS[frame === frames.at(-1) ? "last" : frame.click ? "click" : "step"] };
  }
}

async function exportFilm(reader: Reader, film: Film, input: Input, downloads: Saver): Promise<Outcome> {
  const { filename = "recording", format = /\.webm$/i.test(filename) ? "webm" : "gif" } = input;
  const { drawnAs, encode, mimeType } = FORMATS[format];
  const size = {
    width: Math.max(...film.frames.map(({ width }) => width)),
    height: Math.max(...film.frames.map(({ height }) => height)),
  };
  const bytes = await encode(draw(reader, film, size, drawnAs, input), size);
  if (bytes.length > MAX_DOWNLOAD_BYTES)
    throw new ToolError("too_large", { cause: "The file would be too large.", next: "Export it as webm." });
  const [name, data] = [`${filename.replace(/\.(gif|webm)$/i, "")}.${format}`, toBase64(bytes)];
  const lines = [`Exported ${size.width}x${size.height}, ${bytes.length} B, ${describeFilm(film)}`];
  if (input.download) {
    const saved = await downloads.save?.(name, `data:${mimeType};base64,${data}`);
    lines.push(saved ? "The browser is downloading it too." : "The browser did not download it.");
  }
  return { lines, files: [{ name, data, folder: "media" }] };
}

export const useRecorder = (films: Films, downloads: Saver): Handler<typeof gifCreator> => ({
  async read(reader, input) {
    const film = films.of(reader);
    if (input.action === "start_recording") {
      if (film?.recording) return { lines: [`Already recording: ${describeFilm(film)}`] };
      await films.start(reader);
      return { lines: [`Recording your steps in this tab${film ? ", in place of the earlier recording" : ""}.`] };
    }
    if (input.action === "clear") {
      films.discard(reader);
      return { lines: ["This tab has no recording now."] };
    }
    if (!film?.frames.length)
      throw new ToolError("invalid_input", {
        cause: "Nothing is recorded in this tab.",
        next: "Use start_recording first.",
      });
    if (input.action === "export") return exportFilm(reader, film, input, downloads);
    film.recording = false;
    return { lines: [`Stopped recording: ${describeFilm(film)}`] };
  },
});
