import { contains, elementAt, queryKnown } from "./tree.ts";

/** The modal `<dialog>` that makes all else inert. */
export function blockingDialog(): Element | undefined {
  const modals = queryKnown("dialog:modal");
  const hit = modals.length > 1 ? elementAt(innerWidth / 2, innerHeight / 2) : undefined;
  return modals.findLast((modal) => hit && contains(modal, hit)) ?? modals.at(-1);
}
