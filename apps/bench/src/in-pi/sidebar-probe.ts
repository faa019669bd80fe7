import { writeFileSync } from "node:fs";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";

const FRAMES = 20;

/** In milliseconds: each frame after a new entry, the sidebar's part of it, and the frame after that. */
export interface FrameTimes {
	frame: number[];
	sidebar: number[];
	redraw: number[];
}

type Fullscreen = TUI & { layoutRoot: { children?: Component[] }; renderNow(): void };

/** A Pi extension. `/frames FILE` appends an entry before each frame, so that nothing of the sidebar's is cached. */
export default function sidebarProbe(pi: ExtensionAPI): void {
	let tui: Fullscreen;
	pi.on("session_start", (_event, ctx) => {
		ctx.ui.setWidget("frames", (screen) => {
			tui = screen as Fullscreen;
			return { render: () => [], invalidate() {} };
		});
	});
	pi.registerCommand("frames", {
		async handler(file) {
			const rail = tui.layoutRoot.children?.find((child) => child.render(42).join().includes("MESSAGES"));
			const times: FrameTimes = { frame: [], sidebar: [], redraw: [] };
			for (let count = 0; count < FRAMES; count++) {
				pi.appendEntry("frame");
				const start = performance.now();
				rail?.render(42);
				if (rail) times.sidebar.push(performance.now() - start);
				tui.renderNow();
				const drawn = performance.now();
				tui.renderNow();
				times.redraw.push(performance.now() - drawn);
				times.frame.push(drawn - start);
			}
			writeFileSync(file, `${JSON.stringify(times)}\n`);
		},
	});
}
