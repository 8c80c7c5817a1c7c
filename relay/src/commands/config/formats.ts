import * as toml from "@decimalturn/toml-patch";
import { parse as parseEnv } from "dotenv";
import * as jsonc from "jsonc-parser";
import { parseDocument } from "yaml";
import { shellWord } from "../../terminal.ts";

/** A kind of settings file, changed in place so that comments and layout stay. */
export interface Format {
  name: string;
  /** Throws if the text is malformed. */
  parse(text: string): unknown;
  /** `whole` is the file's content with the change made. */
  set(text: string, change: { path: string[]; value: unknown; whole: object }): string;
}

const JSON_WITH_COMMENTS: Format = {
  name: "JSON",
  parse(text) {
    const errors: jsonc.ParseError[] = [];
    const content: unknown = jsonc.parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0) throw new Error("malformed");
    return content;
  },
  set(text, { path, value }) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length, eol: "\n" };
    return jsonc.applyEdits(text, jsonc.modify(text, path, value, { formattingOptions }));
  },
};

const TOML: Format = {
  name: "TOML",
  parse: (text) => toml.parse(text),
  set: (text, { whole }) => toml.patch(text, whole, { inlineTableStart: 2 }),
};

/** Hermes reads YAML 1.1, in which a bare `off` is no word. */
const AS_PYTHON_READS = { version: "1.1", intAsBigInt: true } as const;

const YAML: Format = {
  name: "YAML",
  parse(text) {
    const document = parseDocument(text, AS_PYTHON_READS);
    if (document.errors.length > 0) throw new Error("malformed");
    return document.toJS();
  },
  set(text, { path, value }) {
    const document = parseDocument(text, AS_PYTHON_READS);
    // A heading with nothing under it, such as `mcp_servers:`, is null. A missing one would be made as `!!omap`.
    for (const heading of path.map((_key, depth) => path.slice(0, depth))) {
      if (!document.getIn(heading)) document.setIn(heading, document.createNode({}));
    }
    document.setIn(path, document.createNode(value));
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
  },
};

const VARIABLES: Format = {
  name: "a list of variables",
  parse: (text) => parseEnv(text),
  set(text, { path: [name], value }) {
    const others = text.replace(new RegExp(`^[ \\t]*(export[ \\t]+)?${name}[ \\t]*=.*\\n?`, "gm"), "");
    return `${others.replace(/(?<=[^\n])$/, "\n")}${name}=${shellWord(String(value))}\n`;
  },
};

export function formatOf(file: string): Format {
  if (file.endsWith(".toml")) return TOML;
  if (file.endsWith(".yaml")) return YAML;
  return file.endsWith(".env") ? VARIABLES : JSON_WITH_COMMENTS;
}
