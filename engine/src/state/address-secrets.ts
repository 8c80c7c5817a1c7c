import {
  advise,
  isKnownToken,
  isSecretParameter,
  keepNewest,
  parseTypedUrl,
  parseUrl,
  ToolError,
  type ToolReply,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { rewriteTexts } from "../base/texts.ts";
import { isSameSite } from "../policy/urls.ts";
import type { KeptState } from "./kept-state.ts";

const KEY = "secretParameters";
const storedSchema = z.object({ parameters: z.array(z.object({ origin: z.string(), name: z.string() })) });
const MAX_PARAMETERS = 200;
const MAX_HIDDEN = 5_000;
const MAX_NESTING = 3;

/** The target of a Markdown link, a whole address, or the query or fragment of a shortened one. */
const ADDRESS = /(?<=\]\()[^\s)]{1,4000}|\b(?:http|ws)s?:\/\/[^\s"<>`\\]+|[?#][\w.%[\]-]{1,100}=[^\s"<>`\\]+/g;
/** Marks that end the sentence around an address. */
const PUNCTUATION = ".,;:)]'";
const PARAMETER = /(?<=[?&#;])([^=&#?;]+)=([^&#]+)/g;
const CREDENTIALS = /(?<=^\w+:\/\/)[^/?#]*(?=@)/;
const PATH_SEGMENT = /(?<=\/)[\w.-]{15,}/g;
/** As code and manuals write them. A browser that sends a form escapes `$` and `{`. */
const PLACEHOLDER = /^(\$?\{.*|\$[A-Z_]+|YOUR_[A-Z_]+)$/;
const MARK = /HIDDEN_[0-9a-f]{8}/g;
const WHOLE_MARK = new RegExp(`^${MARK.source}$`);

/** A value that replies do not show, and the one place where it may be put back. */
interface Hidden {
  origin: string | undefined;
  /** A parameter's name, or `@` for credentials and `/` for a part of the path. */
  place: string;
  value: string;
}

function decode(text: string): string {
  return new URLSearchParams(`=${text}`).get("") ?? "";
}

/** Gives `rewrite` each part of an address that could hold a secret. */
function rewriteParts(address: string, rewrite: (place: string, value: string) => string): string {
  const pathEnd = address.search(/[?#;]|$/);
  const start = address
    .slice(0, pathEnd)
    .replace(CREDENTIALS, (value) => rewrite("@", value))
    .replace(PATH_SEGMENT, (value) => rewrite("/", value));
  return (
    start +
    address.slice(pathEnd).replace(PARAMETER, (_, name: string, value: string) => `${name}=${rewrite(name, value)}`)
  );
}

/** Keeps the passwords and tokens of addresses out of replies, and puts them back when the agent opens such an address. */
export class AddressSecrets {
  private parameters: z.infer<typeof storedSchema>["parameters"];
  private readonly byMark = new Map<string, Hidden>();
  private readonly marks = new Map<string, string>();

  constructor(private readonly state: KeptState) {
    this.parameters = state.restore(KEY, storedSchema)?.parameters ?? [];
  }

  /** On this origin's site, these parameters have carried a secret field's value. */
  noteParameters(origin: string, names: string[]): void {
    const others = this.parameters.filter((each) => each.origin !== origin || !names.includes(each.name));
    this.parameters = [...others, ...names.map((name) => ({ origin, name }))].slice(-MAX_PARAMETERS);
    this.state.save(KEY, { parameters: this.parameters });
  }

  hide(reply: ToolReply): ToolReply {
    const page = parseUrl(reply.page?.url ?? "");
    return rewriteTexts(reply, (text) => text.replace(ADDRESS, (found) => this.hideIn(found, page)));
  }

  /** Throws for a mark that is unknown, or that stands elsewhere than it was shown. */
  restore(address: string): string {
    if (address.search(MARK) === -1 || address.startsWith("data:")) return address;
    const url = parseTypedUrl(address);
    return rewriteParts(url?.href ?? address, (place, text) =>
      text.replace(MARK, (mark) => {
        const hidden = this.byMark.get(mark);
        if (url && hidden?.origin === url.origin && hidden.place === place) return hidden.value;
        throw new ToolError("invalid_input", {
          cause: `${mark} stands for a secret of another address, or of one that was shown too long ago.`,
          next: advise`Get the address again with ${"find"} and give it unchanged, or click its link.`,
        });
      }),
    );
  }

  /** Throws if a mark is among what an action would write, where it would take the place of the real value. */
  checkNotWritten(input: object): void {
    const mark =
      this.byMark.size > 0 &&
      JSON.stringify(input)
        .match(MARK)
        ?.find((each) => this.byMark.has(each));
    if (!mark) return;
    throw new ToolError("invalid_input", {
      cause: `${mark} stands for a secret in an address, and cannot be written into a page.`,
      next: advise`Leave that address out, or change only the text around it with the "old" and "new" of ${"form_input"}.`,
    });
  }

  private hideIn(found: string, page: URL | undefined): string {
    let end = found.length;
    while (end > 0 && PUNCTUATION.includes(found.charAt(end - 1))) end--;
    const address = found.slice(0, end);
    if (!/[=@]/.test(address) && !address.split("/").some(isKnownToken)) return found;
    const url = parseUrl(address) ?? page;
    const hidden = rewriteParts(address, (place, value) =>
      this.isSecret(url, place, value) ? this.markFor({ origin: url?.origin, place, value }) : value,
    );
    return hidden + found.slice(end);
  }

  private isSecret(url: URL | undefined, place: string, value: string, depth = 0): boolean {
    if (WHOLE_MARK.test(value) || PLACEHOLDER.test(value)) return false;
    if (place === "@" || place === "/") return place === "@" || isKnownToken(value);
    const [name, plain] = [decode(place), decode(value)];
    const isOfSite = (origin: URL | undefined): boolean => !url || !origin || isSameSite(origin, url);
    if (isSecretParameter(name, plain)) return true;
    if (this.parameters.some((each) => each.name === name && isOfSite(parseUrl(each.origin)))) return true;
    // The value may be an address with secrets of its own.
    const blankSecrets = (innerPlace: string, inner: string): string =>
      this.isSecret(parseUrl(plain) ?? url, innerPlace, inner, depth + 1) ? "" : inner;
    return depth < MAX_NESTING && rewriteParts(plain, blankSecrets) !== plain;
  }

  private markFor(hidden: Hidden): string {
    const key = JSON.stringify(hidden);
    const mark = this.marks.get(key) ?? `HIDDEN_${crypto.randomUUID().slice(0, 8)}`;
    this.marks.delete(key);
    this.byMark.delete(mark);
    keepNewest(this.marks.set(key, mark), MAX_HIDDEN);
    keepNewest(this.byMark.set(mark, hidden), MAX_HIDDEN);
    return mark;
  }
}
