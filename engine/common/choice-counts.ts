// A dropdown that takes several choices may show a count where it has no room for them.

const FURTHER = /^(?:\+ ?(\d+)(?: more)?|(?:and )?(\d+) more)[ .…]*$/im;
const IN_ALL = /^(\d+) (?:\w+ )?selected$/im;

/** `shown` has a line for each text of the widget, and names `named` choices. Undefined where it has no count. */
export function countOfChoices(shown: string, named = 0): number | undefined {
  const [further, all] = [FURTHER.exec(shown), IN_ALL.exec(shown)];
  return further ? named + Number(further[1] ?? further[2]) : all ? Number(all[1]) : undefined;
}
