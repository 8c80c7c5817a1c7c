/** The first and the last lines of a log, which say how a run began and how it ended. */
export interface Log {
  head: string[];
  omitted: number;
  tail: string[];
}

export const MAX_LOG_LINE_CHARS = 2_000;
const MAX_HALF_CHARS = 4_000;

function charsOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + line.length + '""\n'.length, 0);
}

export function emptyLog(): Log {
  return { head: [], omitted: 0, tail: [] };
}

export function addToLog(log: Log, line: string): void {
  const { head, tail } = log;
  (tail.length === 0 && charsOf(head) < MAX_HALF_CHARS ? head : tail).push(line);
  for (; tail.length > 1 && charsOf(tail) > MAX_HALF_CHARS; log.omitted++) tail.shift();
}
