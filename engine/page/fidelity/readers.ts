import { parseQuery } from "../../common/search/query.ts";
import { startOutline } from "../outline/outline.ts";
import { findLines } from "../reading/find.ts";
import { readPassages } from "../reading/text.ts";
import { plainRefs } from "../testing/page.ts";

// What each reader makes of the test's own document. The tests in this folder hold all of them to the same meaning.

export function outline(): string {
  return plainRefs(startOutline({ filter: "all", indent: 0 }, Number.POSITIVE_INFINITY).text).trimEnd();
}

export function pageText({ markdown = true } = {}): string {
  return plainRefs(
    readPassages({ markdown, scope: "main" })
      .map(({ text }) => text)
      .join("\n"),
  );
}

export function found(query: string): string[] {
  return findLines([parseQuery(query)])
    .findings.flatMap(({ best }) => best)
    .map(({ text }) => plainRefs(text));
}
