import * as z from "zod";

/** How far a job has come. It holds only counts, so it may be stored and shown anywhere. */
export const jobProgressSchema = z.object({
  done: z.number().nonnegative(),
  total: z.number().positive().optional(),
  unit: z.enum(["steps", "rows", "pages"]).catch("steps"),
});
export type JobProgress = z.infer<typeof jobProgressSchema>;

/** The arguments of every tool whose work may outlast its call. With `job`, it needs no others. */
export const onJob = { job: z.string().trim().min(1).max(80).optional(), stop: z.boolean().optional() };

/** Such as `12 of 60 rows`. */
export function wordProgress({ done, total, unit }: JobProgress): string {
  const noun = (total ?? done) === 1 ? unit.slice(0, -1) : unit;
  return total === undefined ? `${done} ${noun}` : `${done} of ${total} ${noun}`;
}
