import type { computer, javascript, navigate, readPage } from "@hermes-tabs/shared-protocol";
import type { Handler, Outcome } from "../src/gate/handler.ts";
import type { Actor } from "../src/gate/powers/actor.ts";

// Nothing runs this file. The type checker fails on it if any marked line comes to compile.

const DONE: Outcome = { lines: [] };

export const reading: Handler<typeof readPage> = {
  async read(reader) {
    await reader.page().viewport();
    // @ts-expect-error A reader gets no clearance.
    await reader.clear("click", { frame: reader.top });
    // @ts-expect-error A reader cannot call the page functions that write.
    await reader.page().writeSelect(1, []);
    // @ts-expect-error A reader runs no script.
    await reader.run("1");
    // @ts-expect-error A reader does not navigate.
    await reader.move("back");
    // @ts-expect-error The frames lead nowhere.
    await reader.frames.sync(undefined);
    // @ts-expect-error Only the gate says that input was sent.
    reader.ledger.sent();
    return DONE;
  },
};

// @ts-expect-error A reading tool cannot ask for more powers than its effect has.
export const greedy: Handler<typeof readPage> = { read: async (_actor: Actor) => DONE };

// @ts-expect-error A tool with two effects needs a function for each.
export const halfDone: Handler<typeof computer> = { act: async () => DONE };

export const acting: Handler<typeof computer>["act"] = async (actor) => {
  const clearance = await actor.clear("click", { frame: actor.top });
  await clearance.mouse({ type: "mouseMoved", x: 0, y: 0 });
  // @ts-expect-error No command can be sent by its name.
  await clearance.send("Page.navigate", { url: "" });
  // @ts-expect-error Nor through the tab.
  await actor.tab.cdp.send("Page.navigate", { url: "" });
  // @ts-expect-error An actor runs no script.
  await actor.run("1");
  return DONE;
};

export const navigating: Handler<typeof navigate>["navigate"] = async (navigator) => {
  // @ts-expect-error A navigator gets no clearance.
  await navigator.clear("click", { frame: navigator.top });
  return DONE;
};

export const scripting: Handler<typeof javascript>["script"] = async (scripter) => {
  // @ts-expect-error A scripter gets no clearance.
  await scripter.clear("click", { frame: scripter.top });
  return DONE;
};
