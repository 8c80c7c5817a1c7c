import { shorten } from "@hermes-tabs/shared-protocol/text";
import { type JSX, render } from "preact";
import { raiseTab } from "../../host/tabs.ts";
import type { Prompt } from "../../messages.ts";
import { type Choice, wordPrompt } from "../../prompt-wording.ts";
import { say } from "../../words.ts";

/** A click that was meant for whatever lay beneath this window must find no button. */
const EMPTY_AT_FIRST_MS = 500;
const TYPING_PAUSE_MS = 1_500;
const MAX_QUOTATION_CHARS = 600;

function Question({ prompt, choose }: { prompt: Prompt; choose(choice: Choice): void }): JSX.Element {
  const { title, subject, explanation, quotation, items, choices } = wordPrompt(prompt);
  return (
    <main aria-labelledby="title" aria-describedby="details">
      <header>
        <img src="../icons/128.png" alt="" width="44" height="44" />
        <h1 id="title">
          {title} <strong>{subject}</strong>
        </h1>
      </header>
      <div class="details" id="details">
        <p class="quiet">{explanation}</p>
        {quotation && (
          <figure>
            <figcaption class="quiet">{say("agentSays")}</figcaption>
            <blockquote>{shorten(quotation, MAX_QUOTATION_CHARS)}</blockquote>
          </figure>
        )}
        {items && (
          <ul>
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        )}
      </div>
      <div class="choices">
        {choices.map(({ choice, label }) => (
          <button
            key={choice}
            type="button"
            value={choice}
            class={choice === "once" ? "primary" : ""}
            onClick={() => choose(choice)}
          >
            {label}
          </button>
        ))}
      </div>
      {"tabId" in prompt && (
        <footer class="quiet">
          <span>{prompt.kind === "site" && say("askedBy", prompt.session, prompt.tool)}</span>
          {prompt.tabId >= 0 && (
            <button type="button" class="plain" onClick={() => raiseTab(prompt.tabId)}>
              {say("showTab")}
            </button>
          )}
        </footer>
      )}
    </main>
  );
}

const worker = chrome.runtime.connect({ name: location.hash.slice(1) });
const choose = (choice: Choice): void => worker.postMessage(choice);

document.documentElement.lang = say("language");
// The question died with the worker.
worker.onDisconnect.addListener(() => close());
worker.onMessage.addListener((prompt: Prompt) => {
  setTimeout(
    () => render(<Question prompt={prompt} choose={choose} />, document.body),
    EMPTY_AT_FIRST_MS - performance.now(),
  );
});

let strayKeysUntilMs = 0;
addEventListener("keydown", (event) => {
  if (event.key === "Escape") choose("no");
  // A letter shows that the person is typing for another window. The Tab or Enter after it is no answer.
  const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!isLetter && event.timeStamp > strayKeysUntilMs) return;
  strayKeysUntilMs = event.timeStamp + TYPING_PAUSE_MS;
  event.preventDefault();
});
