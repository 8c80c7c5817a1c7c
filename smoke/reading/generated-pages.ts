import fc from "fast-check";

// Code, tables and numbers, each written in one of the many ways that pages write them.

export const STYLES = `<style>
  .code, .code * { font: 14px/20px monospace; margin: 0; padding: 0; border-spacing: 0 }
  .kept { white-space: pre } .wrapped { white-space: pre-wrap }
  .spans :is(td, th) { min-width: 90px; height: 24px; vertical-align: top; text-align: left; white-space: nowrap }
  .numbers { line-height: 40px } [data-sign]::before { content: attr(data-sign) } [data-unit]::after { content: attr(data-unit) }
  .off { text-decoration: line-through } .up { vertical-align: super; font-size: 70% }
  .counted { counter-reset: step 6 } .counted p::before { counter-increment: step 2; content: counter(step, lower-roman) ") " }
  .turned { display: flex; flex-direction: row-reverse; justify-content: start; gap: 9px }
</style>`;

const codeLines = fc
  .array(fc.tuple(fc.nat(8), fc.constantFrom("if a:", "b  = [1]", "}", "# c", "- d", ");")), {
    minLength: 1,
    maxLength: 5,
  })
  .map((lines) => ["begin", ...lines.map(([indent, text]) => " ".repeat(indent * 2) + text)]);
const highlighted = (line: string): string => line.replace(/ +|\S+/g, "<span>$&</span>");
const CODE_MARKUPS: ((lines: string[]) => string)[] = [
  (lines) => `<pre>${lines.map(highlighted).join("\n")}</pre>`,
  (lines) => `<div class="kept">${lines.map((line) => `<div>${highlighted(line)}</div>`).join("")}</div>`,
  (lines) => lines.map((line) => `<p class="wrapped">${line}</p>`).join("\n"),
  (lines) => `<div class="wrapped">${lines.join("<br>")}</div>`,
  (lines) =>
    lines.map((line) => line.replace(/ +/g, (gap, at) => (at ? " " : "&nbsp;".repeat(gap.length)))).join("<br>"),
];
export const code = fc
  .tuple(codeLines, fc.constantFrom(...CODE_MARKUPS))
  .map(([lines, markup]) => `<div class="code">${markup(lines)}</div>`);

const COLUMNS = 5;
const cell = fc.record({
  across: fc.constantFrom(1, 1, 1, 2, 3),
  down: fc.constantFrom(1, 1, 1, 2, 3),
  kind: fc.constantFrom("plain", "plain", "plain", "bar", "empty", "signed", "gone", "invisible"),
});
const CELL_ATTRIBUTES = { signed: `data-sign="-"`, invisible: `style="visibility:hidden"` };

/** Each row starts with a cell of its own, and each text is the only one of its kind. */
export const table = fc
  .array(fc.array(cell, { minLength: COLUMNS, maxLength: COLUMNS }), { minLength: 2, maxLength: 5 })
  .map((rows) => {
    const takenUntil = Array<number>(COLUMNS).fill(-1);
    const body = rows.map((cells, row) => {
      let html = `<tr><td>r${row}`;
      for (const [column, { across, down, kind }] of cells.entries()) {
        if (takenUntil[column] >= row) continue;
        if (kind === "gone") html += "<td hidden>gone";
        let span = 1;
        while (span < across && takenUntil[column + span] < row) span++;
        takenUntil.fill(row + down - 1, column, column + span);
        const text = kind === "empty" ? "" : `${row + 1}${column}${kind === "bar" ? " | x" : ""}`;
        html += `<td colspan="${span}" rowspan="${down}" ${CELL_ATTRIBUTES[kind] ?? ""}>${text}`;
      }
      return html;
    });
    return `<table class="spans"><tr><th>R<th>A<th>B<th>C<th>D<th>E${body.join("")}</table>`;
  });

const AMOUNT_MARKUPS: ((amount: number) => string)[] = [
  (amount) => `-${amount}`,
  (amount) => `<span data-sign="−">${amount}</span>`,
  (amount) => `<b data-sign="+" data-unit="%">${amount}</b>`,
  (amount) => `<i data-sign="-"></i>${amount}`,
  (amount) => `<span data-sign="(" data-unit=")">${amount}</span>`,
  (amount) => `<s>${amount}</s> ${amount - 1}`,
  (amount) => `<span class="off"><b data-sign="$">${amount}</b></span>`,
  (amount) => `${amount}<sup>-2</sup>`,
  (amount) => `${amount}<span class="up">99</span>`,
  (amount) => `<span class="turned" style="display:inline-flex"><span>${amount}</span><span>−</span></span>`,
];
const amounts = fc.array(
  fc
    .tuple(fc.integer({ min: 2, max: 999 }), fc.constantFrom(...AMOUNT_MARKUPS))
    .map(([amount, markup]) => `Sum ${markup(amount)}`),
  { minLength: 1, maxLength: 4 },
);
const LIST_MARKUPS: ((items: string[]) => string)[] = [
  (items) => `<p>${items.join("<p>")}`,
  (items) => `<div class="counted"><p>${items.join("<p>")}</div>`,
  (items) => `<ol start="98"><li>${items.join("<li>")}</ol>`,
  (items) => `<ol reversed><li>${items.join("<li>")}</ol>`,
  (items) => `<ol><li>${items.join(`<li value="7">`)}</ol>`,
];
export const numbers = fc
  .tuple(amounts, fc.constantFrom(...LIST_MARKUPS))
  .map(([items, markup]) => `<div class="numbers">${markup(items)}</div>`);
