import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { CommandResult } from "../../messages.ts";

export type Option = { value: string; label: string };

export function Card({
  title,
  action,
  children,
}: {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <div class="row">
        <h2 id={id}>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Switch(props: {
  name: string;
  label: string;
  help?: string;
  on: boolean;
  set(on: boolean): void;
}): JSX.Element {
  const id = useId();
  return (
    <div class="row">
      <div>
        <label for={id}>{props.label}</label>
        <p id={`${id}-help`} class="quiet">
          {props.help}
        </p>
      </div>
      <input
        id={id}
        name={props.name}
        type="checkbox"
        role="switch"
        checked={props.on}
        aria-checked={props.on}
        aria-describedby={`${id}-help`}
        onChange={(event) => props.set(event.currentTarget.checked)}
      />
    </div>
  );
}

export function Segments(props: {
  name: string;
  label: string;
  help: string;
  options: Option[];
  value: string;
  set(value: string): void;
}): JSX.Element {
  const id = useId();
  return (
    <fieldset aria-describedby={id}>
      <legend>{props.label}</legend>
      <div class="segments">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={props.name}
              value={value}
              checked={value === props.value}
              onChange={() => props.set(value)}
            />
            {label}
          </label>
        ))}
      </div>
      <p id={id} class="quiet">
        {props.help}
      </p>
    </fieldset>
  );
}

export function Select(props: {
  name: string;
  label: string;
  options: Option[];
  value: string;
  set(value: string): void;
}): JSX.Element {
  return (
    <select
      name={props.name}
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.set(event.currentTarget.value)}
    >
      {props.options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function List({ empty, children }: { empty: string; children: JSX.Element[] }): JSX.Element {
  return children.length > 0 ? <ul>{children}</ul> : <p class="quiet">{empty}</p>;
}

/** Shows what is wrong with an entry and keeps it; clears itself once the entry is taken. */
export function Form(props: {
  class: string;
  submit(field: (name: string) => string): Promise<CommandResult>;
  children: ComponentChildren;
}): JSX.Element {
  const [problem, setProblem] = useState<string>();
  async function submit(form: HTMLFormElement): Promise<void> {
    const fields = new FormData(form);
    const result = await props.submit((name) => String(fields.get(name)));
    setProblem(result.problem);
    if (!result.problem) for (const input of form.querySelectorAll("input")) input.value = input.defaultValue;
  }
  return (
    <form
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {props.children}
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
