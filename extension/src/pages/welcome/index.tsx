import type { PairingFile } from "@hermes-tabs/shared-protocol";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../words.ts";
import { Card } from "../options/controls.tsx";
import { useOverview } from "../worker.ts";

type Lines = NonNullable<PairingFile["welcome"]>;

/** For a browser that the relay has not opened, and that so knows nothing of its machine. */
const PLAIN_LINES: Lines = {
  setUps: Object.fromEntries(
    ["claude-code", "codex", "cursor", "vscode", "gemini", "hermes"].map((client) => [
      client,
      `hermes-tabs config ${client} --write`,
    ]),
  ),
  practice: `hermes-tabs call tabs_create '{"url":"example.com","active":true}'`,
};

function CommandLine({ line }: { line: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  return (
    <div class="command">
      <code>{line}</code>
      <button type="button" onClick={() => navigator.clipboard.writeText(line).then(() => setCopied(line))}>
        <span aria-live="polite">{say(copied === line ? "welcomeCopied" : "welcomeCopy")}</span>
      </button>
    </div>
  );
}

function useIsPinned(): boolean {
  const [isPinned, setPinned] = useState(false);
  useEffect(() => {
    const look = async (): Promise<void> => setPinned((await chrome.action.getUserSettings()).isOnToolbar);
    chrome.action.onUserSettingsChanged.addListener(look);
    void look();
  }, []);
  return isPinned;
}

function Welcome(): JSX.Element | null {
  const overview = useOverview();
  const isPinned = useIsPinned();
  const [chosen, setChosen] = useState<string>();
  if (!overview) return null;
  const { state, welcome } = overview.connection;
  const { setUps, practice } = welcome ?? PLAIN_LINES;
  const client = chosen ?? Object.keys(setUps)[0] ?? "";
  return (
    <>
      <header>
        <img src="../icons/128.png" alt="" width="48" height="48" />
        <div class="grow">
          <h1>{say("welcomeTitle")}</h1>
          <p class="quiet">{say(`linkHelp_${state}`)}</p>
        </div>
        <p role="status" class={state === "connected" ? "good" : "bad"}>
          {say(`link_${state}`)}
        </p>
      </header>
      <main>
        <Card title={say("welcomeTry")}>
          <p>{say(welcome ? "welcomeTryHow" : "welcomeTryPlain")}</p>
          <CommandLine line={practice} />
        </Card>
        <Card title={say("welcomeShare")}>
          <p class={isPinned ? "good" : ""}>{say(isPinned ? "welcomePinned" : "welcomePinHow")}</p>
          <p>{say("welcomeShareHow")}</p>
        </Card>
        <Card
          title={say("welcomeClient")}
          action={
            <select
              aria-label={say("welcomeClientWhich")}
              onChange={({ currentTarget }) => setChosen(currentTarget.value)}
            >
              {Object.keys(setUps).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          }
        >
          <p>{say("welcomeClientHow")}</p>
          <CommandLine line={setUps[client] ?? ""} />
        </Card>
        <Card title={say("welcomeMore")}>
          <p>
            {welcome && `${say("welcomeTrial")} `}
            <a href="options.html">{say("welcomeSettings")}</a>
          </p>
        </Card>
      </main>
    </>
  );
}

document.documentElement.lang = say("language");
render(<Welcome />, document.body);
