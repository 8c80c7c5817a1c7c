import type { Scope } from "../../common/bridge.ts";

import type { Frame } from "./frame.ts";
import { type Inquirer, Inquiry } from "./inquiry.ts";

// Tells the page code what only CDP knows: closed shadow roots, pointer listeners, and which element holds which frame.

const MAX_ROOT_NESTING = 10;

export function discover(inquirer: Inquirer, frame: Frame, scope: Scope): Promise<void> {
  return Inquiry.run(inquirer, frame, async (inquiry) => {
    let [roots, listening] = await Promise.all([
      inquiry.closedRoots("possibleHosts", scope),
      inquiry.listeningNodes(scope),
    ]);
    await inquiry.adopt([...roots, ...listening]);
    for (let depth = 0; roots.length > 0 && depth < MAX_ROOT_NESTING; depth++) {
      roots = await inquiry.closedRoots("possibleHosts", scope);
      await inquiry.adopt(roots);
    }
  });
}

/** Closed roots alone, which is cheaper than `discover`. Gives whether any was new. */
export function discoverRoots(inquirer: Inquirer, frame: Frame): Promise<boolean> {
  return Inquiry.run(inquirer, frame, async (inquiry) => {
    let depth = 0;
    while (
      depth <= MAX_ROOT_NESTING &&
      (await inquiry.adopt(await inquiry.closedRoots("possibleHosts", "document"))) > 0
    )
      depth++;
    return depth > 0;
  });
}

/** Gives whether this very element turned out to have a closed root. */
export function discoverRootOf(inquirer: Inquirer, frame: Frame, id: number): Promise<boolean> {
  return Inquiry.run(
    inquirer,
    frame,
    async (inquiry) => (await inquiry.adopt(await inquiry.closedRoots("onlyHost", { id }))) > 0,
  );
}

export async function linkFrames(inquirer: Inquirer, frame: Frame): Promise<void> {
  const unlinked = inquirer.tab.frames.childrenOf(frame).filter((child) => !frame.world?.linkedFrames.has(child.id));
  if (unlinked.length === 0) return;
  await Inquiry.run(inquirer, frame, (inquiry) =>
    Promise.all(
      unlinked.map(async ({ id: frameId }) => {
        const owner = await inquirer.answerTo(() =>
          inquirer.tab.cdp.send("DOM.getFrameOwner", { frameId }, inquiry.world.sessionId).catch(() => undefined),
        );
        if (owner) await inquiry.adopt([owner.backendNodeId], frameId);
        inquiry.world.linkedFrames.add(frameId);
      }),
    ),
  );
}
