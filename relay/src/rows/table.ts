/** From a CSV file every value is text. From a JSON file it is as it stands there. */
export type Row = Record<string, unknown>;

export interface Table {
  columns: string[];
  rows: Row[];
  /** Where each row stands, in words that a person can look for, such as `line 4`. */
  places: string[];
  /** The lines that were left out as a title or a footnote. */
  leftOut: number[];
}
