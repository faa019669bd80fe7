import type { Theme } from "@earendil-works/pi-coding-agent";
import type { Component, TUI, TuiMouseEvent, TuiMouseEventResult } from "@earendil-works/pi-tui";
import type { Store } from "../state/store.ts";
import { drawRail } from "../view/board.ts";
import type { Cursor } from "../view/list.ts";
import type { Browser } from "./browser.ts";
import { Frame } from "./frame.ts";

export interface RailOptions {
	signal: AbortSignal;
	store: Store;
	tui: TUI;
	theme: Theme;
	/** Present while the sidebar has the keyboard. */
	browser(): Browser | undefined;
	onClick(item: Cursor): void;
}

/** The docked sidebar. */
export class Rail implements Component {
	/** The item on each row, as last drawn. */
	#items: (Cursor | undefined)[] = [];
	readonly #frame: Frame;
	readonly #options: RailOptions;

	constructor(options: RailOptions) {
		this.#options = options;
		this.#frame = new Frame(options.signal);
	}

	render(width: number): readonly string[] {
		const { store, tui, theme, browser } = this.#options;
		const inputsOf = () => {
			const cursor = browser()?.cursor;
			return [store.snapshot, tui.terminal.rows, cursor?.list, cursor?.index];
		};
		return this.#frame.render(width, inputsOf, () => {
			store.refreshGit();
			const rows = drawRail({ theme, width }, store.snapshot, tui.terminal.rows, browser()?.cursor);
			this.#items = rows.map(({ item }) => item);
			return rows.map(({ line }) => line);
		});
	}

	handleMouse(event: TuiMouseEvent): TuiMouseEventResult | undefined {
		const { browser, onClick } = this.#options;
		if (event.type === "wheel") return browser()?.handleMouse(event);
		const item = this.#items[event.y];
		if (!item || event.type !== "click" || event.button !== "left") return undefined;
		onClick(item);
		return { handled: true };
	}

	invalidate(): void {
		this.#frame.invalidate();
	}
}
