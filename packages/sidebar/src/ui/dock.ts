import { type Component, HStack, isViewportTUI, type TUI, VStack } from "@earendil-works/pi-tui";

const RAIL_COLUMNS = 42;
/** Leaves Pi 80 columns. */
const MIN_COLUMNS = 123;
const MIN_ROWS = 16;

/** Holds Pi's layout. Pi measures each side of a row by drawing it whole, which here would be the whole transcript. */
class Unmeasured extends VStack {
	override render(): string[] {
		return [];
	}
}

/** Pi's layout and the rail, side by side. */
class Split extends HStack {
	readonly main: Component;

	constructor(main: Component, rail: Component, visible: () => boolean) {
		const pane = new Unmeasured([{ component: main, basis: 0, grow: 1 }]);
		const sides = [
			{ component: pane, basis: 0, grow: 1 },
			{ component: rail, basis: RAIL_COLUMNS, shrink: 0, visible },
		];
		super(sides, { gap: 1 });
		this.main = main;
	}

	/** Frames never call this. Pi does, to print the transcript as text, where the rail has no place. */
	override render(width: number): string[] {
		return [...this.main.render(width)];
	}
}

/** Looks only a few levels down: far enough for other extensions' wrappers, and short of the transcript. */
const holds = (parent: Component, wanted: Component, depth = 4): boolean =>
	parent === wanted ||
	(depth > 0 &&
		((parent as { children?: Component[] }).children ?? []).some((child) => holds(child, wanted, depth - 1)));

/** Reserves columns for the rail beside Pi's fullscreen layout. Pi has no API for that, only `setLayoutRoot`. */
export class Dock {
	#split: Split | undefined;
	#disposed = false;
	readonly #tui: TUI;
	readonly #rail: Component;
	readonly #wanted: () => boolean;

	constructor(tui: TUI, rail: Component, wanted: () => boolean) {
		this.#tui = tui;
		this.#rail = rail;
		this.#wanted = wanted;
		this.mount();
	}

	/** Whether the rail is on the screen. */
	get showing(): boolean {
		const { columns, rows } = this.#tui.terminal;
		return !this.#disposed && this.#wanted() && columns >= MIN_COLUMNS && rows >= MIN_ROWS && this.#mounted;
	}

	/** Wraps Pi's layout unless it is wrapped. A switch of the TUI mode resets it. */
	mount(): void {
		const root = this.#root;
		if (!root || this.#disposed || this.#mounted || !isViewportTUI(this.#tui)) return;
		const split: Split = new Split(root, this.#rail, () => this.#split === split && this.showing);
		this.#split = split;
		this.#tui.setLayoutRoot(split);
	}

	/** Restores Pi's layout. If another extension has wrapped it since, the rail only gives up its columns. */
	dispose(): void {
		this.#disposed = true;
		if (this.#split && this.#root === this.#split && isViewportTUI(this.#tui))
			this.#tui.setLayoutRoot(this.#split.main);
	}

	/** The field is private, so a later Pi may not have it. */
	get #root(): Component | undefined {
		const { layoutRoot } = this.#tui as { layoutRoot?: Component };
		return typeof layoutRoot?.render === "function" ? layoutRoot : undefined;
	}

	get #mounted(): boolean {
		const root = this.#root;
		return root !== undefined && this.#split !== undefined && holds(root, this.#split);
	}
}
