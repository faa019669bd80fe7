import { writeFileSync } from "node:fs";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";

const FRAMES = 20;

/** In milliseconds of CPU time: the sidebar alone and Pi's whole frame after a new entry, and a frame without one. */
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

/** A Pi extension. `/frames FILE` times frames. A new entry makes the sidebar update and draw everything again. */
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
			const timeOf = (draw: () => unknown, afterEntry: boolean): number[] =>
				Array.from({ length: FRAMES }, () => {
					if (afterEntry) pi.appendEntry("frame");
					const start = cpuTime();
					draw();
					return cpuTime() - start;
				});
			const times: FrameTimes = {
				sidebar: timeOf(() => rail?.render(42), true),
				frame: timeOf(() => tui.renderNow(), true),
				redraw: timeOf(() => tui.renderNow(), false),
			};
			writeFileSync(file, `${JSON.stringify(times)}\n`);
		},
	});
}
