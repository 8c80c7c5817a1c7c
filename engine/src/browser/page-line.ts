import { BRIDGE_NAME, type PageCall } from "../../common/bridge.ts";
import type { Clock } from "../base/clock.ts";
import type { Cdp } from "./cdp.ts";
import type { World } from "./frame.ts";

interface Waiting {
  call: PageCall;
  resolve(json: string): void;
  reject(error: unknown): void;
}

/** A step begins with these, and asks more before it has their answers. A command costs more than they do, so they go with its next. */
const LEADING = ["collectLateChanges", "beginAction", "viewport"];
/** These answer at once. A document that goes away during a slower call would take the others' answers with it. */
const CARRYING = ["aim", "landAt", "probeFields", "maskForCapture"];

/** Sends calls to the page code in their order, in as few commands as it can. */
export class PageLine {
  private held: { world: World; calls: Waiting[]; cancel(): void } | undefined;

  constructor(
    private readonly cdp: Cdp,
    private readonly clock: Clock,
  ) {
    cdp.sending.on(() => this.flush());
  }

  /** Gives the page's `Envelope` as JSON. */
  call(world: World, call: PageCall): Promise<string> {
    const [name] = call;
    const leads = LEADING.includes(name);
    if (this.held?.world !== world || !(leads || CARRYING.includes(name))) this.flush();
    return new Promise((resolve, reject) => {
      this.held ??= { world, calls: [], cancel: leads ? this.clock.after(0, () => this.flush()) : () => {} };
      this.held.calls.push({ call, resolve, reject });
      if (!leads) this.flush();
    });
  }

  private flush(): void {
    if (!this.held) return;
    const { world, calls, cancel } = this.held;
    this.held = undefined;
    cancel();
    this.send(world, calls).catch((error: unknown) => {
      for (const { reject } of calls) reject(error);
    });
  }

  private async send({ uniqueId, sessionId }: World, calls: Waiting[]): Promise<void> {
    const expression = `${BRIDGE_NAME}.call(...${JSON.stringify(calls.map(({ call }) => call))})`;
    const { result, exceptionDetails } = await this.cdp.send(
      "Runtime.evaluate",
      { expression, uniqueContextId: uniqueId, awaitPromise: true, silent: true },
      sessionId,
    );
    if (exceptionDetails) throw new TypeError(`the page code is missing: ${exceptionDetails.text}`);
    const answers: string[] = result.value.split("\n");
    for (const [index, { call, resolve, reject }] of calls.entries()) {
      const answer = answers[index] ?? "";
      if (answer.startsWith("{")) resolve(answer);
      else reject(new TypeError(`page code failed in ${call[0]}: ${answer}`));
    }
  }
}
