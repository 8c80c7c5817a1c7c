import * as z from "zod";
import { advise } from "../advice.ts";
import { ToolError } from "../errors.ts";
import { MAX_UPLOAD_BYTES } from "../limits.ts";
import { coordinate, defineTool, namesElement, onElement, onTab, summarised } from "./define.ts";

export const uploadedFile = z.strictObject({
  name: z.string().min(1),
  mimeType: z.string().optional(),
  data: z.base64(),
});
export type UploadedFile = z.infer<typeof uploadedFile>;

/** `moreBytes` are those of a file that is yet to be read. */
export function checkUploadSize(files: readonly UploadedFile[], moreBytes = 0): void {
  const bytesOf = ({ data }: UploadedFile): number => (data.length / 4) * 3 - (data.slice(-2).split("=").length - 1);
  if (files.reduce((sum, file) => sum + bytesOf(file), moreBytes) <= MAX_UPLOAD_BYTES) return;
  throw new ToolError("too_large", {
    cause: `One call may upload ${MAX_UPLOAD_BYTES / 2 ** 20} MB, and these files are more.`,
    next: advise`Upload fewer at a time, or leave a larger file to the user with ${"ask_user"}.`,
  });
}

/** The relay reads `paths` and adds them to `files`; it leaves `paths` in place, so that the gate asks. */
export const fileUpload = defineTool({
  name: "file_upload",
  description:
    "Give files to a file input, a button that opens a file chooser, or a drop zone. paths are files in the relay's upload folders; files carry base64 data. 10 MB a call.",
  listing: "default",
  target: "tab",
  effect: "act",
  input: z
    .strictObject({
      ...onElement,
      paths: z.array(z.string().min(1)).min(1).max(100).optional(),
      files: z.array(uploadedFile).min(1).max(200).optional(),
      ...onTab,
      ...summarised,
    })
    .refine(namesElement, { error: 'give "ref", "target" or "selector"' })
    .refine((input) => input.paths ?? input.files, { error: 'give "paths" or "files"' }),
  typed: [],
  example: { ref: "ref_12", paths: ["report.pdf"] },
});

export const uploadImage = defineTool({
  name: "upload_image",
  description: "Upload an earlier screenshot, by its imageId, to a file input or drop zone.",
  listing: "default",
  target: "tab",
  effect: "act",
  input: z
    .strictObject({
      imageId: z.string().min(1),
      ...onElement,
      coordinate: coordinate.optional(),
      filename: z.string().min(1).optional(),
      ...onTab,
      ...summarised,
    })
    .refine((input) => namesElement(input) || input.coordinate, {
      error: 'give "ref", "target", "selector" or "coordinate"',
    }),
  typed: [],
  example: { imageId: "img_1", ref: "ref_12" },
});

export const downloads = defineTool({
  name: "downloads",
  description: "List the downloads that you caused, or fetch one by id to the relay's machine.",
  listing: "default",
  target: "browser",
  effect: "read",
  input: z.strictObject({ id: z.string().optional() }),
  typed: [],
  example: {},
});

export const save = defineTool({
  name: "save",
  description:
    "Save the page as a PDF, Markdown or a screenshot, or any url fetched with the tab's login, to a file on the relay's machine. Its content costs no tokens.",
  listing: "default",
  target: "tab",
  effect: "navigate" as "navigate" | "read",
  effectOf: ({ what }) => (what === "url" ? "navigate" : "read"),
  input: z
    .strictObject({
      what: z.enum(["pdf", "markdown", "screenshot", "url"]),
      url: z.string().trim().min(1).optional(),
      filename: z.string().trim().min(1).max(200).optional(),
      full_page: z.boolean().optional().describe("not just the viewport or main content"),
      ...onTab,
      ...summarised,
    })
    .refine(({ what, url }) => (what === "url") === (url !== undefined), {
      error: '"url" goes with what "url", and only with that',
    })
    .refine(({ what, full_page }) => what !== "url" || !full_page, {
      error: '"full_page" does not go with what "url"',
    }),
  typed: [],
  example: { what: "pdf", filename: "order.pdf" },
});

export const gifCreator = defineTool({
  name: "gif_creator",
  description:
    "Record your steps in a tab and export them as a GIF or WebM file. download also saves it through the browser.",
  listing: "default",
  target: "tab",
  effect: "read",
  input: z.strictObject({
    action: z.enum(["start_recording", "stop_recording", "export", "clear"]),
    format: z.enum(["gif", "webm"]).optional(),
    filename: z.string().min(1).max(200).optional(),
    download: z.boolean().optional(),
    options: z
      .object({ showClickIndicators: z.boolean().optional(), showActionLabels: z.boolean().optional() })
      .optional(),
    ...onTab,
  }),
  typed: [],
  example: { action: "start_recording" },
});
