// How a dropdown's line lists its options.

/** Only plain words can follow it on a line, so no text of the page is taken for it. */
const OPTIONS = / options="((?:\\.|[^"\\])*)"(?: \((\d+) more;[^)]*\))?(?=(?: \w+)*$)/;
/** A shorter list costs no more than pointing to it. */
export const MIN_SHARED_CHARS = 70;

export interface ListedOptions {
  /** All that the line says of them. */
  text: string;
  /** As they stand between the quotes. */
  labels: string[];
  unlisted: number;
}

export function optionsIn(line: string): ListedOptions | undefined {
  const [text, labels = "", unlisted = "0"] = OPTIONS.exec(line) ?? [];
  return text ? { text, labels: labels.split(" | "), unlisted: Number(unlisted) } : undefined;
}

export function replaceOptions(line: string, text: string): string {
  return line.replace(OPTIONS, () => text);
}

export function optionsText(quoted: string, unlisted: number): string {
  return ` options=${quoted}${unlisted > 0 ? ` (${unlisted} more; ref_id reads all)` : ""}`;
}
