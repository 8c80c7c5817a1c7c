import * as z from "zod";
import { onJob } from "../jobs.ts";
import { defineTool, onElement, onTab, summarised, target } from "./define.ts";

export const MAX_EXTRACTED_ROWS = 200_000;
const MAX_PROGRAM_CHARS = 200_000;

export const extract = defineTool({
  name: "extract",
  description:
    'The rows of a table, grid or list of like cards (default: the main one). all scrolls to the end and follows "next" or "load more" by itself; next names that control if it is not found. save_as (.csv, .json) writes them to a file, which costs no tokens. In columns, "Name link" gives the links of column Name.',
  listing: "default",
  target: "relay",
  effect: "steps",
  input: z.strictObject({
    ...onElement,
    columns: z.array(z.string().trim().min(1)).max(1_000).optional(),
    all: z.boolean().optional(),
    next: target.optional(),
    max_rows: z.int().min(1).max(MAX_EXTRACTED_ROWS).optional(),
    save_as: z
      .string()
      .trim()
      .max(200)
      .regex(/\.(csv|json)$/i, { error: "expected a file name that ends in .csv or .json" })
      .optional(),
    ...onJob,
    ...onTab,
    ...summarised,
  }),
  typed: [],
  example: { all: true, save_as: "orders.csv" },
});

export const runProgram = defineTool({
  name: "run_program",
  description:
    'Run a loop or a whole job in one call. code is the body of an async JavaScript function, in a sandbox with no DOM or network. await tools.NAME(input) runs any of these tools and gives {text, url} (extract: rows; find: matches; javascript: value), or throws an error with code, also when a form or its server turns the step down. files.rows(name) reads a CSV or JSON file as objects, files.write(name, textOrRows) saves one. Only console.log and the returned value come back. Example: for (const row of files.rows("a.csv")) { await tools.form_input({fields:[{target:"Name",value:row.Name}]}); await tools.computer({action:"left_click",target:"Save"}) }',
  listing: "default",
  target: "relay",
  effect: "steps",
  input: z
    .strictObject({ code: z.string().min(1).max(MAX_PROGRAM_CHARS).optional(), ...onJob, ...onTab, ...summarised })
    .refine(({ code, job }) => (code ?? job) !== undefined, { error: 'give "code"' }),
  typed: ["code"],
  example: { code: "return (await tools.extract({})).rows.length" },
});

/** Finds the same table or list again, after a redraw or on the next page. */
const likenessSchema = z.object({ root: z.string(), nth: z.int(), items: z.string().optional(), head: z.string() });
export type Likeness = z.infer<typeof likenessSchema>;

export const readRows = defineTool({
  name: "read_rows",
  description: "One stretch of an extraction. With turn, it first goes to the next page.",
  listing: "internal",
  target: "tab",
  effect: "act",
  effectOf: ({ turn }): "read" | "act" => (turn ? "act" : "read"),
  input: z.strictObject({
    /** Names the extraction in the page, which keeps its place between steps. */
    harvest: z.string(),
    ...onElement,
    /** Given from the second step on. */
    where: z.object({ frameId: z.string(), like: likenessSchema }).optional(),
    all: z.boolean(),
    next: target.optional(),
    /** At the first, the control that `next` names must be there. */
    turn: z.enum(["first", "later"]).optional(),
    wanted: z.int(),
    ...onTab,
    ...summarised,
  }),
  typed: [],
  example: { harvest: "a", all: false, wanted: 100 },
});

const batchSchema = z.object({
  /** `key` is the same for a column on every page. One that is `optional` is given only when asked for. */
  columns: z.array(z.object({ key: z.string(), name: z.string(), optional: z.boolean().optional() })),
  rows: z.array(z.array(z.string())),
});
export type RowBatch = z.infer<typeof batchSchema>;

/** What the page says beside its rows. */
const marginsSchema = z.object({
  statedTotal: z.number().optional(),
  /** A control that leads on. One that is `doubtful` may do more than turn the page, and is only named. */
  next: z.object({ mention: z.string(), appends: z.boolean(), doubtful: z.boolean() }).optional(),
  previous: z.string().optional(),
  /** The pager's words, which tell two pages with alike rows apart. */
  place: z.string(),
  footer: z.string().optional(),
  /** There is room for rows that were not drawn. */
  undrawn: z.boolean(),
});
export type RowMargins = z.infer<typeof marginsSchema>;

/** The `data` of a reply to `read_rows`. */
export const rowSliceSchema = z.object({
  where: z.object({ frameId: z.string(), like: likenessSchema }),
  /** Of the table or list, and of others on the page. Only the first step has them. */
  mentions: z.array(z.string()).optional(),
  /** After a turn: the rows begin anew, go on below the old ones, or have stayed as they were. */
  turned: z.enum(["anew", "appended", "same"]).optional(),
  batches: z.array(batchSchema),
  /** Set once the page has no more rows. */
  margins: marginsSchema.optional(),
  /** A request that failed or never ended while more rows were due. */
  setback: z.string().optional(),
});
export type RowSlice = z.infer<typeof rowSliceSchema>;

export const admitFile = defineTool({
  name: "admit_file",
  description: "Lets a program read a file on the relay's machine.",
  listing: "internal",
  target: "browser",
  effect: "read",
  /** `saved`: an agent saved it, so nobody is asked. */
  input: z.strictObject({ path: z.string(), saved: z.boolean() }),
  typed: [],
  example: { path: "/home/ada/rows.csv", saved: false },
});
