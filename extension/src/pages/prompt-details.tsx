import type { JSX } from "preact";
import type { PromptWording } from "../prompt-wording.ts";
import { say } from "../words.ts";

function Steps({ steps }: Required<Pick<PromptWording, "steps">>): JSX.Element {
  return (
    <figure>
      <figcaption class="quiet">
        {steps.length > 1 ? say("onceCoversSteps", String(steps.length)) : say("onceCoversStep")}
      </figcaption>
      <ol class={steps.length > 1 ? "" : "single"}>
        {steps.map(({ deed, detail, isAddress, quotation }, index) => (
          <li key={index}>
            <b>{deed}</b>
            {detail && (
              <p class={isAddress ? "" : "brief"} title={detail}>
                {detail}
              </p>
            )}
            {quotation && (
              <p class="quiet brief" title={quotation}>
                {say("agentQuoted", quotation)}
              </p>
            )}
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** What a yes would mean, in the question's window and in the side panel. */
export function PromptDetails({ explanation, quotation, items, steps }: PromptWording): JSX.Element {
  return (
    <>
      <p class="quiet">{explanation}</p>
      {quotation && (
        <figure>
          <figcaption class="quiet">{say("agentSays")}</figcaption>
          <blockquote>{quotation}</blockquote>
        </figure>
      )}
      {items && (
        <ul>
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      )}
      {steps && <Steps steps={steps} />}
    </>
  );
}
