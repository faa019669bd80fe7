import { plainLine } from "@pi-bellows/extension-kit/text";

const QUIET_MS = 300;
const REDRAW_MS = 80;
const CELLS = 24;

/** A bar on a terminal's stderr, for work that turns out to be long. It needs no timer, since that work never yields. */
export class Progress {
	readonly #stream = process.stderr;
	#nextDraw = performance.now() + QUIET_MS;
	#drawn = false;

	show(share: number, label: string): void {
		if (!this.#stream.isTTY || process.env.TERM === "dumb" || performance.now() < this.#nextDraw) return;
		const bar = "█".repeat(Math.round(share * CELLS)).padEnd(CELLS, "░");
		const line = `${bar} ${String(Math.floor(share * 100)).padStart(3)}% ${plainLine(label)}`;
		this.clear();
		this.#stream.write(line.slice(0, (this.#stream.columns || 80) - 1));
		this.#drawn = true;
		this.#nextDraw = performance.now() + REDRAW_MS;
	}

	/** Makes way for other output. */
	clear(): void {
		if (!this.#drawn) return;
		this.#stream.cursorTo(0);
		this.#stream.clearLine(0);
		this.#drawn = false;
	}
}
