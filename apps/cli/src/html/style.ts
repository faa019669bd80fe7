import { html } from "./markup.ts";

export const STYLE = html`<style>
:root {
	color-scheme: light dark;
	--paper: light-dark(#fff, #15171b); --ink: light-dark(#1c2026, #e7e9ec); --muted: light-dark(#5d6672, #9ba4b0);
	--rule: light-dark(#e3e6ea, #2d323a); --card: light-dark(#f5f6f8, #1e2127);
	--stock: light-dark(#c2571a, #f0965c); --bellows: light-dark(#1668c7, #62a8f7);
	--preamble: #8a93a0; --summary: #8e6bd0; --user: #e2527a; --assistant: #f0b23e;
	--read: #4c9be0; --bash: #3cae8c; --other: #b5c95a;
}
body { margin: 0 auto; max-width: 960px; padding: 32px 20px 64px; background: var(--paper); color: var(--ink);
	font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 44px 0 12px; font-size: 19px; }
h3 { margin: 0; font-size: 16px; }
h3, p, li { overflow-wrap: anywhere; }
section { margin-top: 20px; padding-top: 20px; border-top: 1px solid var(--rule); }
.muted { margin: 2px 0; color: var(--muted); font-size: 13px; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 24px 0; }
.cards div { padding: 12px 16px; border-radius: 8px; background: var(--card); }
.cards strong { display: block; font-size: 26px; line-height: 1.3; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
.text { text-align: left; }
.text:last-child { max-width: 0; min-width: 200px; width: 100%; overflow: hidden; text-overflow: ellipsis; }
.detail { color: var(--muted); font-size: 13px; }
figure { margin: 16px 0 0; }
figcaption { margin-bottom: 6px; font-weight: 600; font-size: 14px; }
svg { display: block; overflow: visible; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); gap: 0 20px; }
svg text { fill: var(--muted); font-size: 12px; }
svg .note { fill: var(--ink); paint-order: stroke; stroke: var(--paper); stroke-width: 4px; }
@media (max-width: 640px) { :not(.pair) > figure text { font-size: 18px; } }
.grid { stroke: var(--rule); }
.line { fill: none; stroke-width: 2; stroke-linejoin: round; }
.level { stroke-dasharray: 5 4; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin: 6px 0 0; padding: 0; list-style: none; font-size: 13px; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 2px; }
</style>`;
