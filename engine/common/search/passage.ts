/** One block of a page's text: a paragraph, heading, list item, code block or table row. */
export interface Passage {
  text: string;
  /** A heading's level. The term of a definition list counts as 7. */
  level?: number;
  /** Items follow one another with no empty line between, and so do a table's head and rows. */
  kind?: "item" | "head" | "row";
  /** It is our note that rows are missing, which holds whatever the query. */
  isNote?: boolean;
  /** A frame's text belongs here. */
  frame?: { id: string | undefined };
}
