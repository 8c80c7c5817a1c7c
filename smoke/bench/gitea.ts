// The main job on a real application: in the person's signed-in tab, an agent files, comments on and closes an issue.
// With the argument "peers", they do the same, each on a Gitea of its own.
import { runWithHermesTabs } from "../gitea/ours.ts";
import { Gitea } from "../gitea/server.ts";
import { checkIssue } from "../gitea/task.ts";
import type { Tally } from "../harness/tally.ts";
import { runWithPeer } from "./gitea-peers.ts";
import { PEER_NAMES } from "./peers.ts";

async function checked(run: (gitea: Gitea) => Promise<Tally>): Promise<Tally> {
  const gitea = await Gitea.start();
  try {
    const cost = await run(gitea);
    await checkIssue(gitea);
    return cost;
  } finally {
    await gitea.close();
  }
}

const ours = await checked(runWithHermesTabs);
console.log("Gitea's API shows the issue, closed, with its label and comment.");
console.log(`hermes-tabs: ${ours.calls} calls, ${ours.tokens} reply tokens`);
for (const name of process.argv.includes("peers") ? PEER_NAMES : []) {
  const outcome = await checked((gitea) => runWithPeer(name, gitea)).then(
    ({ calls, tokens }) =>
      `${calls} calls, ${tokens} reply tokens; ours are ${(ours.tokens / tokens).toFixed(2)} of them`,
    (error: Error) => `did not finish (${error.message.split("\n")[0]})`,
  );
  console.log(`${name}: ${outcome}`);
}
