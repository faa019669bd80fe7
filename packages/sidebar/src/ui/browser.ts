import { copyToClipboard, type KeybindingsManager, type Theme } from "@earendil-works/pi-coding-agent";
import {
	type Component,
	matchesKey,
	type TUI,
	type TuiMouseEvent,
	type TuiMouseEventResult,
	visibleWidth,
} from "@earendil-works/pi-tui";
import { errorMessage, type Host } from "@pi-bellows/extension-kit";
import type { Store } from "../state/store.ts";
import { drawBoard } from "../view/board.ts";
import { apart, fit } from "../view/cells.ts";
import type { Cursor, ListName } from "../view/list.ts";
import { keyHint } from "../view/panel.ts";
import { Frame } from "./frame.ts";
import { type Detail, type Items, itemsOf } from "./items.ts";
import { Reader } from "./reader.ts";

const PAGE_ITEMS = 10;
const MAX_ROWS = 32;
/** This dialog's rules and hints, Pi's footer, and a little of the transcript. */
const RESERVED_ROWS = 8;
const LIST_KEYS: [key: "m" | "f" | "w", list: ListName][] = [
	["m", "messages"],
	["f", "files"],
	["w", "workers"],
];

export interface BrowserOptions {
	host: Host;
	store: Store;
	tui: TUI;
	theme: Theme;
	keybindings: KeybindingsManager;
	isDocked(): boolean;
	onClose(): void;
}

/** Stands in for the editor while the sidebar has the keyboard. It shows the panels too where they are not docked. */
export class Browser implements Component {
	/** Page keys come here, rather than scrolling the transcript. */
	readonly capturesViewportInput = true;
	#list: ListName = "messages";
	/** Absent until the user moves, and again on the newest prompt, so that it follows new ones. */
	#selected: { key: string; index: number } | undefined;
	#reader: Reader | undefined;
	#remark = "";
	#revision = 0;
	readonly #frame: Frame;
	readonly #options: BrowserOptions;

	constructor(options: BrowserOptions) {
		this.#options = options;
		this.#frame = new Frame(options.host.signal);
	}

	get #lists(): Record<ListName, Items> {
		return itemsOf(this.#options.store.snapshot);
	}

	get #filledLists(): ListName[] {
		return Object.entries(this.#lists).flatMap(([name, { length }]) => (length > 0 ? (name as ListName) : []));
	}

	/** The selection follows its item, wherever that has moved. */
	get cursor(): Cursor | undefined {
		const filled = this.#filledLists;
		const list = filled.includes(this.#list) ? this.#list : filled[0];
		if (!list) return undefined;
		const { length, start, keyAt } = this.#lists[list];
		const selected = this.#selected;
		if (!selected) return { list, index: start };
		if (keyAt(selected.index) === selected.key) return { list, index: selected.index };
		const moved = Array.from({ length }, (_, index) => keyAt(index)).indexOf(selected.key);
		return { list, index: moved < 0 ? start : moved };
	}

	get #rows(): number {
		return Math.max(3, Math.min(MAX_ROWS, this.#options.tui.terminal.rows - RESERVED_ROWS));
	}

	handleInput(data: string): void {
		this.#respond(() => this.#act(data));
	}

	handleMouse({ type, wheelDelta = 0 }: TuiMouseEvent): TuiMouseEventResult | undefined {
		if (type !== "wheel") return undefined;
		this.#respond(() => this.#move(wheelDelta));
		return { handled: true };
	}

	/** Selects an item, and shows it in full. */
	openAt({ list, index }: Cursor): void {
		this.#respond(() => {
			this.#list = list;
			this.#reader = undefined;
			this.#selected = { index, key: this.#lists[list].keyAt(index) ?? "" };
			this.#open();
		});
	}

	#respond(action: () => void): void {
		this.#remark = "";
		this.#revision++;
		try {
			action();
		} catch (error) {
			this.#options.host.notify(`Sidebar: ${errorMessage(error)}`, "error");
			this.#options.onClose();
		}
	}

	#act(data: string): void {
		const { keybindings, onClose } = this.#options;
		const leaves = keybindings.matches(data, "tui.select.cancel");
		const opens = keybindings.matches(data, "tui.select.confirm");
		const distance = this.#distanceOf(data);
		if (matchesKey(data, "alt+s") || matchesKey(data, "ctrl+shift+h")) onClose();
		else if (matchesKey(data, "c")) void this.#copy();
		else if (distance) this.#move(distance);
		else if (this.#reader && (leaves || opens)) this.#reader = undefined;
		else if (leaves) onClose();
		else if (opens) this.#open();
		else if (!this.#reader) this.#switchList(data);
	}

	#distanceOf(data: string): number {
		const { keybindings } = this.#options;
		const page = this.#reader ? this.#rows - 1 : PAGE_ITEMS;
		if (keybindings.matches(data, "tui.select.up") || matchesKey(data, "k")) return -1;
		if (keybindings.matches(data, "tui.select.down") || matchesKey(data, "j")) return 1;
		if (keybindings.matches(data, "tui.select.pageUp")) return -page;
		if (keybindings.matches(data, "tui.select.pageDown")) return page;
		if (matchesKey(data, "home")) return -(2 ** 31);
		return matchesKey(data, "end") ? 2 ** 31 : 0;
	}

	#move(distance: number): void {
		const { cursor } = this;
		if (this.#reader) this.#reader.top += distance;
		if (this.#reader || !cursor) return;
		const { length, keyAt } = this.#lists[cursor.list];
		const index = Math.max(0, Math.min(length - 1, cursor.index + distance));
		const follows = cursor.list === "messages" && index === length - 1;
		this.#selected = follows ? undefined : { index, key: keyAt(index) ?? "" };
	}

	#switchList(data: string): void {
		const filled = this.#filledLists;
		const next = filled[(filled.indexOf(this.cursor?.list ?? this.#list) + 1) % filled.length];
		const list = matchesKey(data, "tab") ? next : LIST_KEYS.find(([key]) => matchesKey(data, key))?.[1];
		if (!list || !filled.includes(list)) return;
		this.#list = list;
		this.#selected = undefined;
	}

	get #detail(): Detail | undefined {
		const { cursor } = this;
		return this.#reader?.detail ?? (cursor && this.#lists[cursor.list].detailAt(cursor.index));
	}

	#open(): void {
		const detail = this.#detail;
		this.#reader = detail && new Reader(detail);
	}

	async #copy(): Promise<void> {
		try {
			const detail = this.#detail;
			if (!detail) return;
			await copyToClipboard(detail.text);
			this.#remark = "✓ copied";
		} catch (error) {
			this.#options.host.notify(`Could not copy: ${errorMessage(error)}`, "error");
		}
		this.#revision++;
		this.#options.tui.requestRender();
	}

	render(width: number): readonly string[] {
		const { store, isDocked } = this.#options;
		const inputsOf = () => [store.snapshot, this.#revision, this.#rows, isDocked()];
		return this.#frame.render(width, inputsOf, () => this.#draw(width));
	}

	invalidate(): void {
		this.#frame.invalidate();
	}

	#draw(width: number): string[] {
		const { store, theme, isDocked } = this.#options;
		const inner = Math.max(1, width - 2);
		const rule = (cells: number): string => theme.fg("borderAccent", "─".repeat(Math.max(0, cells)));
		const boxed = (top: string, lines: string[]): string[] => [top, ...lines.map((line) => ` ${line}`), rule(width)];
		if (this.#reader) {
			const { lines, range } = this.#reader.page(inner, this.#rows - 1);
			const title = fit([this.#reader.detail.title, range ?? []].flat().join(" · "), width - 4);
			const top = `${rule(1)} ${theme.style(title, { fg: "accent", bold: true })} ${rule(width - visibleWidth(title) - 3)}`;
			const hints = this.#hints(inner, [...(range ? ["↑↓ scroll"] : []), "c copy", "esc back"]);
			return boxed(top, [...lines.map((line) => theme.fg("text", line)), "", hints]);
		}
		const { cursor } = this;
		const switching = this.#filledLists.length > 1 ? ["tab next list"] : [];
		const hints = this.#hints(inner, [
			...(cursor ? ["↑↓ move", "enter open", "c copy"] : []),
			...switching,
			"esc back",
		]);
		if (isDocked()) return boxed(rule(width), [hints]);
		store.refreshGit();
		return boxed(rule(width), [...drawBoard({ theme, width: inner }, store.snapshot, this.#rows, cursor), hints]);
	}

	#hints(width: number, hints: string[]): string {
		const { theme } = this.#options;
		const styled = hints.map((hint) => keyHint(theme, hint));
		return apart(styled.join(theme.fg("dim", " · ")), this.#remark && theme.fg("success", this.#remark), width);
	}
}
