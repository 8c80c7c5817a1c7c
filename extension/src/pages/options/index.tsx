import { type JSX, render } from "preact";
import { say } from "../../words.ts";
import { useOverview } from "../worker.ts";
import { ConnectionCard } from "./connection.tsx";
import { MainSettings, MoreSettings } from "./permissions.tsx";
import { BlockedSites, SiteRules } from "./sites.tsx";

function Options(): JSX.Element | null {
  const overview = useOverview();
  if (!overview) return null;
  const { connection, settings, rulesAfterRestart } = overview;
  return (
    <>
      <header>
        <img src="../icons/128.png" alt="" width="48" height="48" />
        <div class="grow">
          <h1>Hermes Tabs</h1>
          <p class="quiet">{say("optionsTagline")}</p>
        </div>
        <button type="button" class="plain" onClick={() => location.assign("welcome.html")}>
          {say("optionsWelcome")}
        </button>
        <button
          type="button"
          name="panel"
          onClick={() => chrome.sidePanel.open({ windowId: chrome.windows.WINDOW_ID_CURRENT })}
        >
          {say("optionsPanel")}
        </button>
        <p role="status" class={connection.state === "connected" ? "good" : "bad"}>
          {say(`link_${connection.state}`)}
        </p>
      </header>
      <main>
        <div class="column">
          <ConnectionCard connection={connection} />
          <BlockedSites blockedSites={settings.blockedSites} />
        </div>
        <div class="column">
          <MainSettings settings={settings} />
          <SiteRules sites={settings.sites} rulesAfterRestart={rulesAfterRestart} />
          <MoreSettings settings={settings} />
        </div>
      </main>
    </>
  );
}

document.documentElement.lang = say("language");
render(<Options />, document.body);
