import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { errorMessage, type Host } from "@pi-bellows/extension-kit";
import { type SidebarConfig, sidebarConfig } from "./config.ts";
import { Store } from "./state/store.ts";
import { Summarizer } from "./summaries/summarizer.ts";
import { Screen } from "./ui/screen.ts";

const completions = (words: string[]) => (prefix: string) =>
	words.filter((word) => word.startsWith(prefix)).map((word) => ({ value: word, label: word }));

/** Shows the sidebar in this session, and gives it its commands and shortcuts. */
export function startSidebar(host: Host, ctx: ExtensionContext): void {
	const config = sidebarConfig(host.agentDir);
	const settings = config.read();
	if (settings.error) host.warnOnce(settings.error);

	const store = new Store(host, ctx);
	const summarizer = new Summarizer(host, ctx, store, config);
	const screen = new Screen(host, ctx, store, settings.value?.view ?? "docked");

	const choose = (view: SidebarConfig["view"]): void => {
		screen.view = view;
		try {
			config.update((json) => Object.assign(json, { view }));
		} catch (error) {
			host.notify(`The sidebar could not remember this choice. ${errorMessage(error)}`, "warning");
		}
	};
	const browse = (): void => {
		if (screen.view === "hidden") choose("docked");
		screen.browse();
	};
	const toggleStrip = (): void => choose(screen.view === "strip" ? "docked" : "strip");

	host.addCommand("sidebar", {
		description: "Browse the sidebar; or hide or show it",
		getArgumentCompletions: completions(["hide", "show"]),
		async handler(argument) {
			const word = argument.trim();
			if (word === "") browse();
			else if (word === "hide") choose("hidden");
			else if (word === "show") choose("docked");
			else host.notify("Usage: /sidebar [hide|show]", "error");
		},
	});
	host.addCommand("sidebar-footer", {
		description: "Switch between the docked sidebar and the strip",
		handler: async () => toggleStrip(),
	});
	host.addCommand("sidebar-summaries", {
		description: "Show the state of prompt summaries, or retry those that failed",
		getArgumentCompletions: completions(["status", "retry"]),
		async handler(argument) {
			const word = argument.trim();
			if (word === "" || word === "status") host.notify(summarizer.status());
			else if (word === "retry") host.notify(summarizer.retry());
			else host.notify("Usage: /sidebar-summaries [status|retry]", "error");
		},
	});

	// Ctrl+Shift needs extended keys, which tmux has off by default. Alt does not.
	for (const key of ["alt+s", "ctrl+shift+h"] as const) {
		host.pi.registerShortcut(key, { description: "Browse the sidebar", handler: browse });
	}
	for (const key of ["alt+w", "ctrl+shift+s"] as const) {
		host.pi.registerShortcut(key, { description: "Dock the sidebar, or make it a strip", handler: toggleStrip });
	}
}
