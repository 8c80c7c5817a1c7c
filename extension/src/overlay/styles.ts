/**
 * An `!important` rule for `:host` beats anything that the page can say about the element, inline styles too.
 * Each part is a small layer of its own: one that spans the viewport would be blended over the page in every frame.
 */
export const OVERLAY_STYLES = `
:host {
  all: initial !important;
  display: block !important;
  position: fixed !important;
  inset: 0 !important;
  z-index: 2147483647 !important;
  overflow: hidden !important;
  pointer-events: none !important;
  direction: ltr !important;
}
:host::backdrop, :host::before, :host::after { display: none !important; }
@media print { :host { display: none !important; } }
[hidden] { display: none !important; }
.stage {
  --accent: #6d57f5;
  position: absolute; inset: 0;
  font: 500 13px/18px system-ui, sans-serif; color: #fff;
}
.stage.waiting { --accent: #c77700; }
.edge { position: absolute; inset: 0; border: 0 solid var(--accent); background: color-mix(in srgb, var(--accent) 22%, transparent); }
.edge.top { bottom: auto; height: 5px; border-top-width: 3px; }
.edge.bottom { top: auto; height: 5px; border-bottom-width: 3px; }
.edge.left { right: auto; width: 5px; border-left-width: 3px; }
.edge.right { left: auto; width: 5px; border-right-width: 3px; }
.edge, .bar, .pointer { will-change: transform; }
.bar {
  position: absolute; inset: auto 0 16px; margin: auto;
  display: flex; align-items: center; gap: 10px;
  box-sizing: border-box; width: fit-content; max-width: min(680px, 100% - 24px); padding: 7px 7px 7px 15px;
  border: 1px solid #ffffff38; border-radius: 22px; background: #1d1a2e; box-shadow: 0 4px 16px #0005;
}
.bar.aside { inset: 16px 0 auto; }
.bar::before { content: ""; flex: none; width: 9px; height: 9px; border-radius: 50%; background: var(--accent); }
.detail { color: #cfcae6; font-weight: 400; overflow-wrap: anywhere; }
.meter { display: flex; align-items: center; gap: 8px; color: #cfcae6; font-weight: 400; font-variant-numeric: tabular-nums; }
.track { flex: 1; min-width: 80px; height: 4px; border-radius: 2px; background: #ffffff38; }
.filled { height: 100%; border-radius: 2px; background: #a99bff; }
button {
  flex: none; padding: 5px 15px; border: 0; border-radius: 15px;
  font: inherit; font-weight: 650; color: #1d1a2e; background: #fff;
  cursor: pointer; pointer-events: auto;
}
.offer { color: #fff; background: #ffffff2e; }
.offer:hover { background: #ffffff4d; }
.resting :is(.edge, .pointer, .text), .resting .bar::before { opacity: 0; }
.resting .offer { visibility: hidden; }
.resting .bar { border-color: transparent; background: none; box-shadow: none; }
.resting .stop { color: #fff; background: #5b45e0; box-shadow: 0 0 0 1px #fff, 0 2px 8px #0006; }
.stage .stop:hover { color: #fff; background: #c62f26; }
.pointer { position: absolute; left: 0; top: 0; }
.arrow, .arrow::after {
  position: absolute; width: 20px; height: 26px; background: #fff;
  clip-path: polygon(0 0, 100% 62%, 52% 68%, 12% 100%);
}
.arrow::after { content: ""; background: var(--accent); scale: 0.76; transform-origin: 30% 52%; }
.ring {
  position: absolute; left: -22px; top: -22px; width: 38px; height: 38px;
  border: 3px solid var(--accent); border-radius: 50%; opacity: 0;
}
.ring.pressed { opacity: 1; }
.label {
  position: absolute; left: 18px; top: 22px; width: max-content; max-width: 260px; padding: 4px 10px;
  border-radius: 10px; background: #5b45e0; box-shadow: 0 2px 8px #0004; overflow-wrap: anywhere;
}
.label.left { left: auto; right: 6px; }
.label.above { top: auto; bottom: 8px; }
:is(.label, .detail):empty { display: none; }
`;
