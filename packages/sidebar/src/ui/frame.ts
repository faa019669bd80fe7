import { sliceByColumn, visibleWidth } from "@earendil-works/pi-tui";
import { errorMessage } from "@pi-bellows/extension-kit";
import { fit } from "../view/cells.ts";

/** The lines of one component, kept while their inputs stay the same. It never throws, and no line is too wide. */
export class Frame {
	#inputs: unknown[] = [];
	#lines: string[] = [];
	readonly #signal: AbortSignal;

	constructor(signal: AbortSignal) {
		this.#signal = signal;
	}

	render(width: number, inputsOf: () => unknown[], draw: () => string[]): readonly string[] {
		// Pi can draw between the end of a session and the removal of its components, when its context throws.
		if (this.#signal.aborted) return [];
		try {
			const inputs = [width, ...inputsOf()];
			if (inputs.some((input, index) => input !== this.#inputs[index])) {
				this.#lines = draw().map((line) => (visibleWidth(line) > width ? sliceByColumn(line, 0, width, true) : line));
				this.#inputs = inputs;
			}
			return this.#lines;
		} catch (error) {
			return [fit(`Sidebar: ${errorMessage(error)}`, width)];
		}
	}

	invalidate(): void {
		this.#inputs = [];
	}
}
