export const REPORT_STYLES = `
:root {
  color-scheme: light dark;
  --quiet: light-dark(#5f5a75, #aba6c2);
  --accent: light-dark(#5b45e0, #ab9dff);
  font: 15px/1.45 system-ui, sans-serif;
  color: light-dark(#1d1a2e, #eeecf7);
  background: light-dark(#f6f5fa, #15131f);
}
body { max-width: 860px; margin: auto; padding: 24px 16px; overflow-wrap: anywhere; }
h1, h2, h3, p, ol { margin: 0; padding: 0; }
header { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; justify-content: space-between; margin-bottom: 12px; }
h1 { font-size: 22px; }
h2 { font-size: 17px; }
h3 { margin: 14px 0 4px; font-size: 13px; color: var(--quiet); }
input { accent-color: var(--accent); }
label, summary { cursor: pointer; }
section {
  margin-top: 16px; padding: 16px 18px; border: 1px solid light-dark(#e2dfec, #36324a); border-radius: 14px;
  background: light-dark(#fff, #201d2e);
}
li { display: flex; flex-wrap: wrap; align-items: start; gap: 4px 14px; padding: 6px 10px; break-inside: avoid; }
li > div { flex: 1 1 160px; min-width: 0; }
b { font-weight: 450; }
time, summary, .quiet { font-size: 13px; color: var(--quiet); }
time { padding-top: 2px; font-variant-numeric: tabular-nums; }
img { width: 72px; border-radius: 6px; outline: 1px solid #8885; cursor: zoom-in; }
.change { margin: 6px 0; padding: 10px; border-radius: 10px; background: light-dark(#efecff, #2d2750); box-shadow: inset 3px 0 var(--accent); }
.change b, .changes { font-weight: 650; }
.changes { color: var(--accent); }
.change img { width: 180px; }
li img:focus { width: auto; max-width: 100%; outline: 2px solid var(--accent); cursor: default; }
.good { color: light-dark(#146c43, #6fd6a0); }
.bad { color: light-dark(#b3261e, #ff9d94); }
.plain { color: var(--quiet); }
:root:has(#only:checked) :is(li:not(.change), .visit:not(:has(.change))) { display: none; }
`;
