import { quote, type RowBatch, ToolError } from "@hermes-tabs/shared-protocol";

type Column = RowBatch["columns"][number];
/** By the keys of the columns. */
export type Entry = Map<string, string>;

export interface Named {
  columns: string[];
  rows: string[][];
}

const UNTICKED = "[ ]";

function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}%#€$]/gu, "");
}

/** The rows of all pages, under the columns that any of them had. */
export class Sheet {
  readonly entries: Entry[] = [];
  chars = 0;
  readonly #columns: Column[] = [];

  /** Notes the batch's columns, and gives its rows. */
  entriesOf({ columns, rows }: RowBatch): Entry[] {
    let at = 0;
    for (const column of columns) {
      const known = this.#columns.findIndex(({ key }) => key === column.key);
      if (known === -1) this.#columns.splice(at, 0, column);
      at = (known === -1 ? at : known) + 1;
    }
    return rows.map((row) => new Map(columns.flatMap(({ key }, index) => (row[index] ? [[key, row[index]]] : []))));
  }

  add(entries: Entry[]): void {
    for (const entry of entries) {
      this.entries.push(entry);
      for (const text of entry.values()) this.chars += text.length;
    }
  }

  /** Throws for a wanted column that there is not. */
  named(wanted?: string[]): Named {
    const all = this.#withNames();
    const columns = wanted ? wanted.map((name) => pick(all, name)) : all.filter(({ optional }) => !optional);
    return {
      columns: columns.map(({ name }) => name),
      rows: this.entries.map((entry) => columns.map(({ key }) => entry.get(key) ?? "")),
    };
  }

  /** Each name once. A column with neither a name nor a value, such as one of boxes to select rows, is left out. */
  #withNames(): Column[] {
    const holdsValues = ({ key }: Column): boolean =>
      this.entries.some((entry) => (entry.get(key) ?? UNTICKED) !== UNTICKED);
    const taken = new Set<string>();
    return this.#columns
      .filter((column) => column.name || holdsValues(column))
      .map((column, index) => {
        const plain = column.name || `column ${index + 1}`;
        let name = plain;
        for (let number = 2; taken.has(name); number++) name = `${plain} ${number}`;
        taken.add(name);
        return { ...column, name };
      });
  }
}

function pick(columns: Column[], wanted: string): Column {
  const plain = columns.filter(({ optional }) => !optional);
  const fitting = [
    columns.filter(({ name }) => name === wanted),
    columns.filter(({ name }) => fold(name) === fold(wanted)),
    plain.filter(({ name }) => fold(wanted) !== "" && fold(name).includes(fold(wanted))),
  ].find((found) => found.length > 0);
  if (fitting?.[0] && fitting.length === 1) return fitting[0];
  throw new ToolError("invalid_input", {
    cause: `${quote(wanted, 80)} names ${fitting ? "several columns" : "no column"}.`,
    next: `Choose from: ${(fitting ?? plain).map(({ name }) => quote(name, 80)).join(", ")}.`,
  });
}
