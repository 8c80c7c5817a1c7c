import type { JSX } from "preact";

const PATHS = {
  pause: "M5.5 3.5v9M10.5 3.5v9",
  resume: "M5 3.2v9.6L12.6 8z",
  stop: "M4 4h8v8H4z",
  settings: "M2 5h6m3 0h3M2 11h3m3 0h6M9.5 3v4M6.5 9v4",
  close: "M4.5 4.5l7 7m0-7l-7 7",
  picture: "M2.5 3.5h11v9h-11zM3 11.5l3.5-4 3 3.2 1.5-1.4 2 2",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
