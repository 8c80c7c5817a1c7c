/** Something that the person can mend. Its message names the cause and the next step, and is shown without a stack. */
export class Failure extends Error {}

/** The `code` of a system error, such as `ENOENT`. `fetch` keeps it on the cause. */
export function systemCodeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : systemCodeOf(error.cause);
}
