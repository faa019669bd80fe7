import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Text } from "@earendil-works/pi-tui";
import { defineEntry, readEntry } from "@pi-bellows/contracts";
import { type Host, plainText } from "@pi-bellows/extension-kit";
import * as z from "zod/mini";

const caveatEntry = defineEntry("jev-caveat", z.object({ text: z.string() }));

export function registerCaveatRenderer(pi: ExtensionAPI): void {
	pi.registerEntryRenderer(caveatEntry.customType, (entry, _options, theme) => {
		const caveat = readEntry(caveatEntry, entry, () => {});
		return caveat && new Text(theme.fg("warning", plainText(caveat.text)), 1, 0);
	});
}

/** Warns about a compaction's scores. The terminal redraws after a compaction, which erases all but entries. */
export function showCaveat(host: Host, mode: ExtensionContext["mode"], text: string): void {
	if (mode === "tui") host.store(caveatEntry, { text });
	else host.notify(text, "warning");
}
