import assert from "node:assert/strict";
import type { Gitea } from "./server.ts";

/** The agent starts signed in, on the list of issues. It opens this one, comments and closes it. */
export const ISSUE = {
  title: "Checkout rounds the total wrongly",
  body: "## Steps\n\n1. Add **three** items at `0.10`\n2. Open the cart\n\n- expected: 0.30\n- seen: 0.31",
  label: "bug",
  comment: "Fixed by summing in cents.",
};

interface StoredIssue {
  title: string;
  body: string;
  state: string;
  labels: { name: string }[];
}

/** Fails unless Gitea's own API shows the whole task as done. */
export async function checkIssue(gitea: Gitea, number = 1, wantedTitle: string = ISSUE.title): Promise<void> {
  const path = `repos/${gitea.repository}/issues/${number}`;
  const { title, body, state, labels } = await gitea.api<StoredIssue>(path);
  const comments = await gitea.api<{ body: string }[]>(`${path}/comments`);
  assert.deepEqual(
    {
      title,
      body: body.replaceAll("\r\n", "\n"),
      label: labels.map(({ name }) => name).join(),
      comment: comments.map((comment) => comment.body).join(),
      state,
    },
    { ...ISSUE, title: wantedTitle, state: "closed" },
  );
}
