import { countTokens } from "gpt-tokenizer";
import type { Reply } from "./agent.ts";

import type { Json } from "./relay.ts";

export type CallTool = (tool: string, input?: Json) => Promise<Reply>;

const IMAGE_TOKENS = 1_200;
const REFS = /\[?(ref[_=]|uid=)\w+\]?/g;

/** What one task has cost. A line is repeated if an earlier reply had it, refs aside. */
export class Tally {
  calls = 0;
  tokens = 0;
  readonly #seen = new Set<string>();
  #chars = 0;
  #repeatedChars = 0;

  /** The same way to call, but counted. `VERBOSE=1` prints each call and reply. */
  counting(call: CallTool): CallTool {
    return async (tool, input) => {
      const reply = await call(tool, input);
      if (process.env.VERBOSE) console.error(`\n> ${tool} ${JSON.stringify(input)}\n${reply.text}`);
      this.#add(reply);
      return reply;
    };
  }

  #add({ text, images }: Reply): void {
    this.calls++;
    this.tokens += countTokens(text) + images.length * IMAGE_TOKENS;
    const lines = text.split("\n").map((line) =>
      line
        .replace(REFS, "")
        .replace(/^[\s+~-]+/, "")
        .trim(),
    );
    for (const line of lines) {
      this.#chars += line.length;
      if (this.#seen.has(line)) this.#repeatedChars += line.length;
    }
    for (const line of lines) this.#seen.add(line);
  }

  /** Of the replies' characters, in per cent. */
  get repeated(): number {
    return Math.round((100 * this.#repeatedChars) / Math.max(this.#chars, 1));
  }
}
