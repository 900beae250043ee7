import { markup } from './markup';

export const STYLE = markup`
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --card: #fff; --text: #1c2024; --quiet: #5c636b; --line: #dfe1e4;
  --accent: #2456c4; --band: #c5d5f7; --bad: #b3261e; --trap: #fdf4dc; --trap-line: #c9930a;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #121417; --card: #1b1e22; --text: #e8eaed; --quiet: #a0a7b0; --line: #31363c;
    --accent: #8fb2ff; --band: #2f4472; --bad: #ff9a90; --trap: #2b2512; --trap-line: #d9a92e;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: auto; padding: 2.5rem 1.25rem 4rem; }
h1, p, summary, dd, li { overflow-wrap: anywhere; }
h1 { margin: 0 0 1.25rem; font-size: 1.75rem; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.15rem; }
h3, dt, thead, .quiet { color: var(--quiet); font-size: .85rem; font-weight: 500; }
h3 { margin: 1rem 0 .25rem; }
h3:first-child { margin-top: 0; }
p, dd { margin: 0; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 1rem 1.25rem; margin-bottom: .75rem; }
.bad { color: var(--bad); }
.card.bad { border-color: var(--bad); font-weight: 600; }
.headline { font-size: 3rem; font-weight: 650; line-height: 1.1; margin-right: .4rem; }
.scale { display: grid; grid-template-columns: max-content 1fr max-content; gap: .4rem 1rem; align-items: center; margin-top: 1rem; }
.track { position: relative; display: block; height: 10px; min-width: 5rem; border-radius: 5px; background: var(--page); outline: 1px solid var(--line); }
.track i, .track b { position: absolute; top: 0; bottom: 0; border-radius: 5px; background: var(--band); }
.track b { top: -3px; bottom: -3px; width: 4px; margin-left: -2px; background: var(--accent); }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0 .75rem; margin: 0; }
.figures dd { font-size: 1.5rem; font-weight: 600; }
.scrolls { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .6rem; text-align: right; font-weight: inherit; white-space: nowrap; }
th:first-child { width: 24%; padding-left: 0; text-align: left; }
tbody tr { border-top: 1px solid var(--line); }
summary { cursor: pointer; }
.sitting { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 1.5rem; align-items: start; margin-top: 1rem; padding-top: 1rem; border-top: 1px solid var(--line); }
aside { padding: .9rem 1rem; border-left: 3px solid var(--trap-line); border-radius: 4px; background: var(--trap); }
ul { margin: 0; padding-left: 1.1rem; }
.written, pre { white-space: pre-wrap; overflow-wrap: anywhere; }
code, pre { font: .8rem/1.45 ui-monospace, monospace; }
pre { max-height: 22rem; margin: .4rem 0; padding: .6rem; overflow: auto; border-radius: 6px; background: var(--page); }
@media (max-width: 45rem) { .sitting { grid-template-columns: minmax(0, 1fr); } }
`;
