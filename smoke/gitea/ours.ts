import type { Page } from "puppeteer-core";
import { Agent, type Reply } from "../harness/agent.ts";
import { Person } from "../harness/person.ts";
import { Relay } from "../harness/relay.ts";
import { type CallTool, Tally } from "../harness/tally.ts";
import { until } from "../harness/waiting.ts";
import type { Gitea } from "./server.ts";
import { ISSUE } from "./task.ts";

/** The person signs in, and ends up on the repository's list of issues. */
export async function signIn(person: Person, gitea: Gitea): Promise<Page> {
  const page = await person.open(`${gitea.url}/user/login?redirect_to=/${gitea.repository}/issues`);
  await page.type("#user_name", gitea.user);
  await page.type("#password", gitea.password);
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  return page;
}

/** Every ref comes from an earlier reply. */
async function fileIssue(call: CallTool): Promise<void> {
  const click = (ref: string): Promise<Reply> => call("computer", { action: "left_click", ref });
  const list = await call("read_page", { filter: "interactive" });
  const form = await click(list.ref("New Issue"));
  await call("form_input", {
    fields: [
      { ref: form.ref("Title", { role: "textbox" }), value: ISSUE.title },
      { ref: form.ref("Leave a comment", { role: "textbox" }), value: ISSUE.body },
      { ref: form.ref("Labels", { role: "combobox" }), value: ISSUE.label },
    ],
  });
  const issue = await click(form.ref("Create Issue"));
  const typed = await call("form_input", {
    ref: issue.ref("Leave a comment", { role: "textbox" }),
    value: ISSUE.comment,
  });
  await click(typed.ref("Close with Comment"));
}

export async function runWithHermesTabs(gitea: Gitea): Promise<Tally> {
  const relay = await Relay.start();
  let person: Person | undefined;
  try {
    person = await Person.start(relay.extensionDir);
    await relay.waitForBrowsers();
    await relay.settings({ allowAll: "session" });
    await person.clickToolbarButton(await signIn(person, gitea));
    const agent = await Agent.connect(relay);
    await until("the tab to be shared", async () => (await agent.tabs()).length > 0);
    const tally = new Tally();
    await fileIssue(tally.counting((tool, input) => agent.must(tool, input)));
    await agent.close();
    return tally;
  } finally {
    await Promise.all([person?.close(), relay.close()]);
  }
}
