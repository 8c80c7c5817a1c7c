const REDRAW_MS = 200;

/** Makes a page at rest draw again, by a change too faint to see that leaves no trace in its DOM. */
export function redraw(): void {
  document.documentElement.animate({ opacity: [0.998, 0.999] }, REDRAW_MS);
}
