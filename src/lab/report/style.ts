/** A report's looks: the app's paper and ink by day, and its slate by night. Plots take their colours from here too. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f0e3; --card: #fffdf7; --ink: #2b2419; --muted: #6b6252; --line: #ddd3bb; --brass: #8a6412;
  --mark: #24527a; --good: #1d7348; --bad: #b23a26; --warn: #94600a;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #11161c; --card: #1a212a; --ink: #ebe7dc; --muted: #a5b0bd; --line: #3a4757; --brass: #dcb158;
    --mark: #8dbde8; --good: #7fd0a4; --bad: #ff8f7d; --warn: #f0b454;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
}
main { max-width: 880px; margin: 0 auto; padding: 40px 20px 56px; }
h1, h2, .tiles b { font-family: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif; }
h1 { margin: 4px 0 12px; font-size: clamp(26px, 5vw, 38px); line-height: 1.15; }
h2 { margin: 0; font-size: 22px; }
h3 { margin: 20px 0 0; font-size: 15px; }
p { margin: 8px 0; }
a { color: var(--mark); }
.kicker { margin: 0; color: var(--brass); font-size: 12px; font-weight: 700; letter-spacing: 0.14em; text-transform: uppercase; }
.lead { font-size: 17px; }
.note, small, footer { color: var(--muted); font-size: 13px; }
footer { margin-top: 24px; }
section { margin-top: 20px; padding: 20px 24px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); break-inside: avoid; }
section > .note:first-of-type { margin: 2px 0 14px; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 20px 0 0; padding: 0; list-style: none; }
.tiles li { padding: 12px 16px; border: 1px solid var(--line); border-top: 3px solid var(--brass); border-radius: 8px; background: var(--card); }
.tiles span, .tiles b, .tiles small { display: block; }
.tiles span { color: var(--muted); font-size: 13px; }
.tiles b { font-size: 28px; line-height: 1.25; font-variant-numeric: lining-nums; }
.badge {
  display: inline-block; padding: 1px 9px; border: 1px solid; border-radius: 99px; white-space: nowrap; vertical-align: 0.1em;
  background: color-mix(in srgb, currentColor 10%, transparent); font-size: 12px; font-weight: 700;
}
.lead .badge { margin-right: 6px; padding: 2px 12px; font-size: 14px; }
.good { color: var(--good); } .bad { color: var(--bad); } .warn { color: var(--warn); } .plain { color: var(--muted); }
.scroll { margin-top: 12px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 7px 0 7px 16px; border-top: 1px solid var(--line); text-align: right; vertical-align: baseline; white-space: nowrap; }
thead th { border: 0; color: var(--muted); font-size: 12px; white-space: normal; vertical-align: bottom; }
th:first-child, .words { min-width: 7em; text-align: left; white-space: normal; overflow-wrap: anywhere; }
th:first-child { padding-left: 0; }
tbody th { font-weight: 600; }
th small, td small { display: block; font-weight: 400; }
svg { font-family: inherit; font-size: 12px; }
figure { margin: 12px 0 0; }
figure svg { display: block; max-width: 100%; height: auto; margin: 0 auto; overflow: visible; }
td svg { display: inline-block; vertical-align: middle; overflow: visible; }
.narrow { display: none; }
@media (max-width: 640px) {
  main { padding: 24px 12px 40px; }
  section { padding: 16px 14px; }
  .wide { display: none; } .narrow { display: block; }
  .stack thead { display: none; }
  .stack tr { display: flex; flex-wrap: wrap; gap: 4px 18px; padding: 10px 0; border-top: 1px solid var(--line); }
  .stack th, .stack td { padding: 0; border: 0; text-align: left; }
  .stack th, .stack .words { flex-basis: 100%; }
  .stack tr:has([data-label=""] .badge) th { flex-basis: calc(100% - 120px); flex-grow: 1; order: -2; }
  .stack [data-label=""] { order: -1; min-width: 96px; text-align: right; }
  .stack td:empty { display: none; }
  .stack td::before { content: attr(data-label); display: block; color: var(--muted); font-size: 11px; }
}
`;
