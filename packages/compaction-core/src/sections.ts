import { sanitise } from "./escape.ts";
import { fairCap } from "./shares.ts";
import { byteLength, excerpt } from "./text.ts";

/** Live state that every compaction carries, such as a goal or the running workers. */
export interface Section {
	title: string;
	text: string;
}

const GAP = "\n\n";

/** Sections under their titles: redacted, escaped and within `maxBytes`. The longest are shortened first. */
export function renderSections(sections: readonly Section[], maxBytes: number): string {
	const whole = sections
		.filter(({ text }) => text.trim())
		.map(({ title, text }) => sanitise(`# ${title.replace(/\s+/g, " ")}\n${text.trim()}`));
	const cap = fairCap(whole.map(byteLength), maxBytes - GAP.length * (whole.length - 1));
	return whole
		.map((text) => excerpt(text, cap))
		.filter(Boolean)
		.join(GAP);
}
