import { constants } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { basename, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import {
  checkUploadSize,
  type fileUpload,
  type InputOf,
  quote,
  ToolError,
  type UploadedFile,
  type ValidCall,
} from "@hermes-tabs/shared-protocol";
import mime from "mime";
import { type Config, expandHome } from "../home/config.ts";

/** Neither follows a link that has come since the check, nor waits for a pipe's writer. */
const READ_PLAINLY = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function parseTypedPath(typed: string): string {
  const path = typed.trim().replace(/^"(.*)"$/, "$1");
  return /^file:\/\/\/(?!.*%2f)/i.test(path) ? fileURLToPath(path) : expandHome(path);
}

/** The real path of a file in one of the roots. Of any other place it does not even tell whether a file is there. */
export async function findInRoots(
  typed: string,
  roots: string[],
  places = "the upload folders",
): Promise<{ path: string; name: string }> {
  const resolveLinks = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);
  const realRoots = (await Promise.all(roots.map(resolveLinks))).filter((root) => root !== undefined);
  const candidates = roots.map((root) => resolve(root, parseTypedPath(typed)));
  let leadsOutside = !candidates.some((path) => [...roots, ...realRoots].some((root) => isInside(root, path)));
  for (const candidate of candidates) {
    const path = await resolveLinks(candidate);
    if (path && realRoots.some((root) => isInside(root, path))) return { path, name: basename(candidate) };
    leadsOutside ||= path !== undefined;
  }
  const folders = roots.map((root) => quote(root)).join(", ");
  throw new ToolError(leadsOutside ? "denied" : "invalid_input", {
    cause: `${quote(typed, 200)} ${leadsOutside ? "leads outside" : "is not in"} ${places} (${folders}).`,
    next: "Put the file there, or ask the user to add its folder to HERMES_TABS_UPLOAD_ROOTS.",
  });
}

export async function readRegularFile(path: string, earlier: UploadedFile[]): Promise<string> {
  const file = await open(path, READ_PLAINLY).catch(() => undefined);
  try {
    const facts = await file?.stat();
    if (!file || !facts?.isFile()) {
      throw new ToolError("invalid_input", {
        cause: `${quote(path, 200)} is not a regular file that the relay can read.`,
        next: "Give a file, not a folder, pipe or device.",
      });
    }
    checkUploadSize(earlier, facts.size);
    return await file.readFile("base64");
  } finally {
    await file?.close();
  }
}

/** Adds the files at `paths` to `files`. The real paths stay, for the person to be asked about. */
export async function prepareUpload(input: ValidCall["input"], { uploadRoots }: Config): Promise<ValidCall["input"]> {
  const { paths: typedPaths, files: given = [] } = input as InputOf<typeof fileUpload>;
  const files = given.map((file) => ({ ...file, mimeType: file.mimeType ?? mime.getType(file.name) ?? undefined }));
  const paths: string[] = [];
  for (const typed of typedPaths ?? []) {
    const { path, name } = await findInRoots(typed, uploadRoots);
    files.push({ name, mimeType: mime.getType(name) ?? undefined, data: await readRegularFile(path, files) });
    paths.push(path);
  }
  checkUploadSize(files);
  return { ...input, files, ...(typedPaths && { paths }) };
}
