import mime from "mime/lite";

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The name with one of these endings: its own, or else the first. */
export function withEnding(name: string, ...endings: string[]): string {
  const trimmed = name.trim();
  return endings.some((ending) => trimmed.toLowerCase().endsWith(ending)) ? trimmed : trimmed + endings[0];
}

/** A title is no path, so none of it is dropped as a folder. */
export function nameFromTitle(title: string, url: string): string {
  return title.trim().replace(/\s*[/\\|:]+\s*/g, " - ") || (URL.canParse(url) && new URL(url).hostname) || "page";
}

/** What the server calls a file, or else the end of its address. */
export function nameOfFile(url: URL, disposition = ""): string {
  const encoded = /filename\*\s*=\s*[\w-]*'[\w-]*'([^;\s]+)/i.exec(disposition)?.[1];
  const [, quoted, bare] = /filename\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^;]+))/i.exec(disposition) ?? [];
  const inPath = url.protocol.startsWith("http") ? url.pathname.split("/").findLast(Boolean) : undefined;
  return quoted && !encoded ? quoted.replace(/\\(["\\])/g, "$1") : decode((encoded ?? bare ?? inPath ?? "file").trim());
}

/** Adds the media type's ending to a name that has none. */
export function withEndingFor(name: string, mediaType: string): string {
  const ending = mediaType !== "application/octet-stream" && mime.getExtension(mediaType);
  return ending && !/\.[a-z\d]{0,4}[a-z][a-z\d]{0,4}$/i.test(name.trim()) ? `${name.trim()}.${ending}` : name;
}
