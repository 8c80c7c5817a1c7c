import Papa from "papaparse";

/** A spreadsheet would run these as a formula, or drop their sign. An amount such as -1.234,50 € is left as it is. */
const FORMULA =
  /^(?![-+]$|-[$€£¥]? ?\d[\d.,' \u00a0\u202f]*([%$€£¥]|[A-Z]{3})?$|\+\d{1,3}([.,]\d+)* ?%?$)\s*[=+\-@\t\r]/;
/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

export function asObjects(columns: string[], rows: unknown[][]): Record<string, unknown>[] {
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

/** As JSON if the name ends in `.json`, and else as CSV. */
export function writeRows(fileName: string, columns: string[], rows: unknown[][]): string {
  if (/\.json$/i.test(fileName))
    return `[\n${asObjects(columns, rows)
      .map((row) => JSON.stringify(row))
      .join(",\n")}\n]\n`;
  // LibreOffice may split at a semicolon or tab too, which would let a formula out of a cell.
  const quotes = (value: unknown): boolean => /[;\t]/.test(String(value));
  return `${BYTE_ORDER_MARK}${Papa.unparse([columns, ...rows], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
