import { writeFileSync } from "node:fs";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";

const FRAMES = 20;

/** In milliseconds of CPU time: each frame after a new entry, the sidebar's part of it, and the frame after that. */
export interface FrameTimes {
	frame: number[];
	sidebar: number[];
	redraw: number[];
}

/** It holds on a busy machine. The clock is coarse, so only a mean of many readings counts. */
function cpuTime(): number {
	const { user, system } = process.threadCpuUsage();
	return (user + system) / 1000;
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
				const start = cpuTime();
				rail?.render(42);
				if (rail) times.sidebar.push(cpuTime() - start);
				tui.renderNow();
				const drawn = cpuTime();
				tui.renderNow();
				times.redraw.push(cpuTime() - drawn);
				times.frame.push(drawn - start);
			}
			writeFileSync(file, `${JSON.stringify(times)}\n`);
		},
	});
}
