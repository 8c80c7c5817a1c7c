// The main job on a real application: in the person's signed-in tab, an agent files, comments on and closes an issue.
import { runWithHermesTabs } from "../gitea/ours.ts";
import { Gitea } from "../gitea/server.ts";
import { checkIssue } from "../gitea/task.ts";

const gitea = await Gitea.start();
try {
  const { calls, tokens } = await runWithHermesTabs(gitea);
  await checkIssue(gitea);
  console.log(`Gitea's API shows the issue, its label and comment, closed: ${calls} calls, ${tokens} reply tokens.`);
} finally {
  await gitea.close();
}
