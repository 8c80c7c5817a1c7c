import { expect, test } from "vitest";
import { element, idAt, setPage } from "../testing/page.ts";
import { cluesOf } from "./clues.ts";
import { matchClues } from "./match.ts";

const link = (href: string, text: string, id = ""): string =>
  `<a ${id && `id=${id}`} href="https://a.test${href}">${text}</a>`;

test.for([
  [
    "a count comes",
    link("/issues", "Issues") + link("/a/b/issues", "Issues", "it"),
    link("/issues", "Issues") + link("/a/c/issues", "Issues <b>1</b>", "it"),
  ],
  ["a count goes", `<button id=it>Inbox (3)</button>`, `<button id=it>Inbox</button>`],
  ["a date moves on", `<button id=it>Report of 29 Dec 2026</button>`, `<button id=it>Report of 4 Jan 2027</button>`],
  [
    "a row has aged",
    `<p>Ada 2 days ago <button id=it>Edit</button><p>Bob 2 days ago <button>Edit</button>`,
    `<p>Bob 3 days ago <button>Edit</button><p>Ada 3 days ago <button id=it>Edit</button>`,
  ],
  [
    "links differ only in their query",
    `<p>Ada ${link("/e?id=1", "Edit")}<p>Bob ${link("/e?id=2", "Edit", "it")}`,
    `<p>Bob ${link("/e?id=2", "Edit", "it")}<p>Ada ${link("/e?id=1", "Edit")}`,
  ],
  [
    "its number names a record that is gone",
    `<button id=it>Delete invoice 12</button>`,
    `<button>Delete invoice 13</button>`,
  ],
  [
    "its number names a page that is gone",
    link("/i/12", "Invoice <b>12</b>", "it"),
    link("/i/13", "Invoice <b>13</b>"),
  ],
  ["its row is gone", `<p>Ada <button id=it>Pay</button><p>Bob <button>Pay</button>`, `<p>Bob <button>Pay</button>`],
] as const)("a recorded element is the right one or none when %s", ([, then, now]) => {
  setPage(then);
  const clues = cluesOf(element("#it"));
  setPage(now);
  expect(matchClues(clues, false).map(({ id }) => id)).toEqual(now.includes("id=it") ? [idAt("#it")] : []);
});
