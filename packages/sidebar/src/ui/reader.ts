import { wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { plainText } from "@pi-bellows/extension-kit";
import type { Detail } from "./items.ts";

/** One item in full, and how far it is scrolled. */
export class Reader {
	readonly detail: Detail;
	/** The first line in view. `page` keeps it in range. */
	top = 0;
	#wrapped: { width: number; lines: string[] } | undefined;

	constructor(detail: Detail) {
		this.detail = detail;
	}

	/** The lines in view, and which they are if there are more. */
	page(width: number, rows: number): { lines: string[]; range?: string } {
		if (this.#wrapped?.width !== width) {
			const text = plainText(this.detail.text).toWellFormed().replaceAll("\t", "   ");
			this.#wrapped = { width, lines: wrapTextWithAnsi(text, Math.max(2, width)) };
		}
		const { lines } = this.#wrapped;
		this.top = Math.max(0, Math.min(this.top, lines.length - rows));
		const range = lines.length > rows ? `${this.top + 1}–${this.top + rows} of ${lines.length}` : undefined;
		return { lines: lines.slice(this.top, this.top + rows), range };
	}
}
