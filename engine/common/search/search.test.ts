import fc from "fast-check";
import { expect, test } from "vitest";
import { Matcher } from "./match.ts";
import { passagesAbout } from "./passages.ts";
import { phraseFinder } from "./phrase.ts";
import { parseQuery } from "./query.ts";
import { scoreCandidate, strongMatches } from "./rank.ts";

const SEEDED = { seed: 4, numRuns: 200 };
const word = fc.stringMatching(/^[a-zäöü]{3,9}$/);
const label = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));

/** Each line is written as `role:name:context:column`, as far as it goes. */
function rank(query: string, lines: string[]) {
  const terms = parseQuery(query);
  const matcher = new Matcher(terms);
  const matches = lines.flatMap((line) => {
    const [role = "", name = "", near = "", column] = line.split(":");
    const candidate = { role, name, isControl: role !== "", details: "", column, context: () => ({ near, far: "" }) };
    const score = scoreCandidate(matcher, candidate);
    return score ? { ...score, line } : [];
  });
  return strongMatches(terms, matches).map(({ line }) => line);
}

test.each([
  ["save", "button:Save", ["button:Save as draft", ":Save"]],
  ["sign in", "link:Login", ["link:Sign up", "link:Sign out"]],
  ["log out", "link:Sign out", ["link:Log in"]],
  ["search button", "button:Search", ["searchbox:Search"]],
  ["search field", "textbox:Search", ["button:Search"]],
  ["username", "textbox:User name", ["textbox:Name"]],
  ["loeschen", "button:Löschen", ["button:Lesen"]],
  ["Adresse", "textbox:Lieferadresse", ["textbox:Name"]],
  ["categories", "link:Category", ["link:Catalog"]],
  ["close", "button:×", ["button:Closet doors"]],
  ["page 2", "link:2", ["link:1", "link:20"]],
  ["qty in row Part 3", "cell:2:Part 3 2 Qty:Qty", ["cell:3:Part 4 3 Qty:Qty"]],
  ["Part 3", ":Part 3", ["cell:3:Part 4"]],
  ["choose plan B", "button:Choose:Plan B", ["button:Choose:Plan A"]],
  ["choose plan A", "button:Choose:Plan A", ["button:Choose:Plan B"]],
  ["last edit button", "button:Edit:three", ["button:Edit:one", "button:Edit:two"]],
  ["country dropdown", "combobox:Country", ["link:Country", "combobox:Size"]],
  ["?", "button:?", ["button:Go"]],
  ["поиск", "button:Поиск", ["button:Вход"]],
])("%s means %s", (query, meant, others) => {
  expect(rank(query, [...others, meant])[0]).toBe(meant);
});

test("a few words of a message find it without the controls that share one, but a control of that name comes first", () => {
  expect(rank("row inserted", ["link:Insert", "button:INSERT", ":1 row inserted."])).toEqual([":1 row inserted."]);
  expect(rank("add to cart", [":Press Add to cart to buy it", "button:Add to cart"])[0]).toBe("button:Add to cart");
});

test("a word for a kind lists that kind, and with a subject that is not there, nothing", () => {
  const lines = ["checkbox:Wrap", "button:Send", "checkbox:Post", ":Tick a checkbox below"];
  expect(rank("checkboxes", lines)).toEqual(["checkbox:Wrap", "checkbox:Post"]);
  expect(rank("elephant checkbox", lines)).toEqual([]);
});

test("a control's own name finds it, whatever else is there", () => {
  fc.assert(
    fc.property(label, fc.array(label), (name, others) => {
      const lines = [...others, name].map((each) => `button:${each}`);
      expect(rank(name, lines)).toContain(`button:${name}`);
    }),
    SEEDED,
  );
});

test("case and spacing change no result", () => {
  fc.assert(
    fc.property(label, fc.array(label), (query, names) => {
      const lines = [...names, query].map((name) => `link:${name}`);
      expect(rank(` ${query.toUpperCase().replaceAll(" ", "  ")} `, lines)).toEqual(rank(query, lines));
    }),
    SEEDED,
  );
});

test("any text is a query, and its passages are the page's own, in order", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 1 }), fc.array(label), (query, texts) => {
      const passages = [...texts, query].map((text) => ({ text }));
      const places = passagesAbout(parseQuery(query), passages)
        .filter(({ text }) => text !== "…")
        .map((passage) => passages.indexOf(passage));
      expect(places).not.toContain(-1);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    }),
    SEEDED,
  );
});

test("a table row comes with its head and its heading", () => {
  const kept = passagesAbout(parseQuery("price of oolong"), [
    { text: "# Teas", level: 1 },
    { text: "| Kind | Cost |", kind: "head" },
    { text: "| Sencha | 4 |", kind: "row" },
    { text: "| Oolong | 6 |", kind: "row" },
  ]);
  expect(kept.map(({ text }) => text)).toEqual(["# Teas", "| Kind | Cost |", "| Oolong | 6 |"]);
});

test("a query about two things gets both, and is told of the weaker matches", () => {
  const passages = ["Spare belts", "Oil type 1", "Oil type 2", "Oil type 3", "Oil can", "Fan"].map((text) => ({
    text,
  }));
  expect(passagesAbout(parseQuery("spare belts, oil type"), passages).map(({ text }) => text)).toEqual([
    expect.stringContaining("1 weaker match is left out"),
    ...["Spare belts", "Oil type 1", "Oil type 2", "Oil type 3", "…"],
  ]);
});

test.each([
  ["Saved", ["Unsaved changes"], false],
  ["10 of 200", ["110 of 200"], false],
  ["ORD-37", ["ORD-370"], false],
  ["saved", ["un", "Unsaved", "a", "b", "c", "d", "e", "f"], false],
  ["...", ["Done."], false],
  ["...", ["Loading..."], true],
  ["upload", ["Uploaded"], true],
  ["done", ["StatusDone"], true],
  ["all done, now", ["All", "", "done", "now"], true],
  ["5 (a+)", ["Total5 (A+)"], true],
  ["iphone", ["My iPhone"], true],
  ["完成", ["上传完成了"], true],
])("the phrase %j in %j: %s", (phrase, lines, isFound) => {
  expect(lines.some(phraseFinder([phrase]))).toBe(isFound);
});

test("any text is found among other words", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), label, (phrase, other) => {
      expect([other, `${other} ${phrase} ${other}`].some(phraseFinder([phrase]))).toBe(true);
    }),
    SEEDED,
  );
});
