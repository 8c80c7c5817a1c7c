import type { Protocol } from "devtools-protocol";

type Value = Protocol.Runtime.RemoteObject;

function showPreview({ subtype, description, properties, overflow }: Protocol.Runtime.ObjectPreview): string {
  const parts = properties.map(({ name, type, value = type }) => {
    const shown = type === "string" ? JSON.stringify(value) : value;
    return subtype === "array" ? shown : `${name}: ${shown}`;
  });
  const list = [...parts, ...(overflow ? ["…"] : [])].join(", ");
  return subtype === "array" ? `[${list}]` : `${description === "Object" ? "" : `${description} `}{${list}}`;
}

export function showConsoleValue({ type, subtype, value, description, preview }: Value): string {
  if (preview && (subtype === undefined || subtype === "array")) return showPreview(preview);
  return description ?? (type === "undefined" ? type : String(value));
}

/** A console call's arguments as one text, with `%s` and its kin filled in and `%c` styles dropped. */
export function consoleText(args: Value[]): string {
  const [first = "", ...rest] = args.map(showConsoleValue);
  const fill = (directive: string): string => {
    const value = rest.shift();
    return value === undefined ? directive : directive === "%c" ? "" : value;
  };
  const head = args[0]?.type === "string" ? first.replace(/%[sdifoOc]/g, fill) : first;
  return [head, ...rest].join(" ");
}
