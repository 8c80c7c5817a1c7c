import { MAX_BROWSER_NAME_CHARS } from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import type { Connection } from "../../messages.ts";
import { say } from "../../words.ts";
import { command } from "../worker.ts";
import { Card, Form } from "./controls.tsx";

export function ConnectionCard({ connection }: { connection: Connection }): JSX.Element {
  const { state, address, name, entered } = connection;
  return (
    <Card title={say("connectionTitle")}>
      <p class="quiet">{say(`linkHelp_${state}`)}</p>
      <Form
        key={`${address} ${name}`}
        class="fields"
        submit={(field) =>
          command({
            do: "pair",
            address: field("address"),
            code: field("code"),
            secret: field("secret"),
            name: field("name"),
          })
        }
      >
        <label>
          {say("address")}
          <input name="address" type="text" defaultValue={address} spellcheck={false} />
        </label>
        <label>
          {say("code")}
          <input name="code" type="text" autocomplete="off" spellcheck={false} />
        </label>
        <label>
          {say("secret")}
          <input
            name="secret"
            type="password"
            autocomplete="off"
            placeholder={state === "unpaired" ? "" : say("secretKept")}
          />
        </label>
        <label>
          {say("browserName")}
          <input name="name" type="text" defaultValue={name} maxLength={MAX_BROWSER_NAME_CHARS} spellcheck={false} />
        </label>
        <div>
          <button type="submit" class="primary">
            {say("save")}
          </button>{" "}
          {entered && (
            <button type="button" class="plain" onClick={() => command({ do: "unpair" })}>
              {say("unpair")}
            </button>
          )}
        </div>
      </Form>
    </Card>
  );
}
