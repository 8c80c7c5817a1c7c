import { expect, test } from "vitest";
import { setPage } from "../testing/page.ts";
import { readPassages } from "./text.ts";

function markdownOf(html: string): string {
  setPage(html);
  return readPassages({ markdown: true, scope: "page" })
    .map(({ text }) => text)
    .join("\n");
}

test("headings, lists, links and tables become Markdown", () => {
  const markdown = markdownOf(`<h2>Sowing</h2><ol><li>Dig<li>Read <a href="https://a.test/guide">the guide</a></ol>
    <table><tr><th>Crop<th>Days<tr><td>Cress<td>9</table>`);
  expect(markdown).toContain("## Sowing");
  expect(markdown).toContain("2. Read [the guide](https://a.test/guide)");
  expect(markdown).toMatch(/\| ?Cress ?\| ?9 ?\|/);
});

test("hidden and masked text is left out", () => {
  const markdown = markdownOf(`<p>Shown</p><p hidden>Draft</p><p style="-webkit-text-security: disc">7391</p>`);
  expect(markdown).toContain("Shown");
  expect(markdown).not.toMatch(/Draft|7391/);
});
