import type { ExtensionContext, Theme } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";
import type { Host } from "@pi-bellows/extension-kit";
import type { SidebarConfig } from "../config.ts";
import type { Store } from "../state/store.ts";
import type { Cursor } from "../view/list.ts";
import { drawStrip } from "../view/strip.ts";
import { Browser } from "./browser.ts";
import { Dock } from "./dock.ts";
import { Frame } from "./frame.ts";
import { Rail } from "./rail.ts";

/** Puts the sidebar on Pi's screen: docked where it fits, and otherwise as a strip above Pi's footer. */
export class Screen {
	#view: SidebarConfig["view"];
	#tui: TUI | undefined;
	#dock: Dock | undefined;
	#browser: Browser | undefined;
	readonly #host: Host;
	readonly #ctx: ExtensionContext;
	readonly #store: Store;

	constructor(host: Host, ctx: ExtensionContext, store: Store, view: SidebarConfig["view"]) {
		this.#host = host;
		this.#ctx = ctx;
		this.#store = store;
		this.#view = view;
		ctx.ui.setWidget("pi-bellows-sidebar", (tui, theme) => this.#widget(tui, theme), { placement: "belowEditor" });
	}

	get view(): SidebarConfig["view"] {
		return this.#view;
	}

	set view(view: SidebarConfig["view"]) {
		this.#view = view;
		this.#tui?.requestRender();
	}

	/** Takes the keyboard until the user gives it back. */
	browse(): void {
		if (this.#browser) return;
		this.#store.expireGit();
		// As a dialog of Pi's, it shares the focus properly with any other that opens meanwhile.
		void this.#ctx.ui.custom<void>((tui, theme, keybindings, done) => {
			const onClose = (): void => {
				this.#browser = undefined;
				done();
			};
			const isDocked = (): boolean => this.#dock?.showing ?? false;
			this.#browser = new Browser({ host: this.#host, store: this.#store, tui, theme, keybindings, isDocked, onClose });
			return this.#browser;
		});
	}

	#widget(tui: TUI, theme: Theme): Component & { dispose(): void } {
		const store = this.#store;
		const { signal } = this.#host;
		const stripFrame = new Frame(signal);
		const onClick = (item: Cursor): void => {
			this.browse();
			this.#browser?.openAt(item);
		};
		const rail = new Rail({ signal, store, tui, theme, browser: () => this.#browser, onClick });
		const dock = new Dock(tui, rail, () => this.#view === "docked");
		this.#dock = dock;
		this.#tui = tui;
		store.onChange = () => this.#view !== "hidden" && tui.requestRender();
		return {
			render: (width) => {
				if (this.#view === "hidden" || dock.showing || this.#browser) return [];
				return stripFrame.render(
					width,
					() => [store.snapshot],
					() => drawStrip({ theme, width }, store.snapshot),
				);
			},
			invalidate() {
				stripFrame.invalidate();
				rail.invalidate();
				dock.mount();
			},
			dispose: () => dock.dispose(),
		};
	}
}
