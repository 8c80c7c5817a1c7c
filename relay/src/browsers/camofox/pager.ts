import { DEFAULT_READ_CHARS, ToolError } from "@hermes-tabs/shared-protocol";

/** Hands out a tab's last reading in parts. */
export class Pager {
  #lines: string[] = [];
  #reading = 0;

  first(lines: string[], maxChars: number | undefined): string {
    this.#lines = lines;
    this.#reading++;
    return this.#from(0, maxChars);
  }

  next(cursor: string, maxChars: number | undefined): string {
    const [, reading, line] = /c(\d+)-(\d+)/.exec(cursor) ?? [];
    if (Number(reading) === this.#reading) return this.#from(Number(line), maxChars);
    throw new ToolError("invalid_input", {
      cause: "That cursor is not from this tab's last reading.",
      next: "Read again without a cursor.",
    });
  }

  #from(first: number, maxChars: number = DEFAULT_READ_CHARS): string {
    let chars = 0;
    const rest = this.#lines.slice(first);
    const end = rest.findIndex((line, index) => {
      chars += line.length + 1;
      return index > 0 && chars > maxChars;
    });
    if (end === -1) return rest.join("\n") || "(nothing to show)";
    return `${rest.slice(0, end).join("\n")}\nmore: cursor=c${this.#reading}-${first + end}`;
  }
}
