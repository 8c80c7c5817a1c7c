import { type ElementName, type Line, ToolError, wordLines } from "@hermes-tabs/shared-protocol";
import type { Outcome } from "../../gate/handler.ts";
import type { Actor } from "../../gate/powers/actor.ts";
import { locate } from "../reading/locate.ts";
import { lookForTarget } from "../reading/target.ts";
import { NOTHING_YET } from "../watching/action.ts";
import { isView, toEndState } from "../watching/end-state.ts";

type Aimed = ElementName & { repeat?: number };
type Doing<Input> = (actor: Actor, input: Input) => Promise<Outcome>;

const MARGIN_MS = 4_000;

/** The element's name, if no other element answers to it. A counter's redraw can cost its button the ref. */
async function soleNameOf(actor: Actor, { ref }: Aimed): Promise<string | undefined> {
  const element = ref === undefined ? undefined : await locate(actor, { ref });
  const name = element && (await actor.page(element.frame).nameElement(element.id));
  const { fits = [] } = name ? await lookForTarget(actor, name, "press") : {};
  return fits.length === 1 && fits[0]?.id === element?.id ? name : undefined;
}

/** Each time is an action of its own, since the page may draw the element anew after any. It ends with its page. */
export function repeated<Input extends Aimed>(once: Doing<Input>): Doing<Input> {
  return async (actor, input) => {
    const { repeat = 1 } = input;
    if (repeat === 1) return once(actor, input);
    const { world, url } = actor.top;
    const isSamePage = (): boolean => actor.top.world === world && actor.top.url === url && !actor.top.pending;
    const name = await soleNameOf(actor, input);
    const times: Line[][] = [];
    let [aimed, did] = [input, ""];
    do {
      const { lines } = await once(actor, aimed).catch((error: unknown) => {
        if (!(error instanceof ToolError && error.code === "stale_ref" && name && times.length > 0)) throw error;
        aimed = { ...input, ref: undefined, target: name };
        return once(actor, aimed);
      });
      times.push(lines.slice(1));
      const count = times.length < repeat ? `${times.length} of ${repeat}` : repeat;
      did = `${wordLines(lines.slice(0, 1)).replace(/\.$/, "")} ${count} times.`;
      actor.ledger.arrived(did);
    } while (times.length < repeat && isSamePage() && !actor.dialog && actor.progress.remainingMs() > MARGIN_MS);
    const { steps, inAll } = toEndState(times);
    const isOutdated = (line: Line): boolean => line === NOTHING_YET && times.flat().some(isView);
    return { lines: [did, ...[...new Set(steps.flat())].filter((line) => !isOutdated(line)), ...inAll] };
  };
}
