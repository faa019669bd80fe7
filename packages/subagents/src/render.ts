import type { ExtensionAPI, Theme } from "@earendil-works/pi-coding-agent";
import { type Component, Text } from "@earendil-works/pi-tui";
import { plainText } from "@pi-bellows/extension-kit";
import type { Delivery } from "./report.ts";
import { RESULTS_MESSAGE } from "./roster.ts";

const label = (theme: Theme): string => theme.bold(theme.fg("accent", "Worker"));

/** Results show as one line each, until the user expands tool output. */
export function renderResults(pi: ExtensionAPI): void {
	pi.registerMessageRenderer<Delivery["details"]>(
		RESULTS_MESSAGE,
		({ content, details }, options, theme): Component => {
			const lines = details?.headlines?.map((line) => `${label(theme)} ${plainText(line)}`) ?? [];
			return new Text(options.expanded ? plainText(String(content)) : lines.join("\n"), options.outputPad, 0);
		},
	);
}
