export type InTurn = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs jobs one after another, whether or not the last one failed. */
export function takeTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
