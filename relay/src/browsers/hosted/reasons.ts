import { messageOf, quote } from "@hermes-tabs/shared-protocol";

/** Another service's reason for a failure, fit for a reply or a log: quoted, without the key and without signed URLs. */
export function reasonOf(error: unknown, key?: string): string {
  // `fetch` says only "fetch failed", and keeps what happened in `cause`.
  const cause = error instanceof Error && error.cause ? `: ${messageOf(error.cause)}` : "";
  const text = `${messageOf(error)}${cause}`.replace(
    /\b((?:http|ws)s?:\/\/)(?:[^\s/@]*@)?([^\s/?#"]*)[^\s"]*/gi,
    "$1$2",
  );
  return quote(key ? text.replaceAll(key, "<key>") : text, 300);
}
