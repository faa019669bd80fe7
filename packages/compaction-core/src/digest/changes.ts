const RELATIVE_START = /^(?:.*\/)?(?:\.\.?|~)\/|^\/+/;

/** A path, then each shorter ending of it, down to the file's name. */
function endingsOf(path: string): string[] {
	const whole = path.replaceAll("\\", "/").replace(RELATIVE_START, "");
	const endings = [whole];
	for (let at = whole.indexOf("/"); at >= 0; at = whole.indexOf("/", at + 1)) endings.push(whole.slice(at + 1));
	return endings;
}

/** When each file last changed. Two paths are taken for one file if either is an ending of the other. */
export class Changes {
	readonly #byPath = new Map<string, number>();
	readonly #byEnding = new Map<string, number>();
	readonly #answers = new Map<string, number>();
	/** The index of the last step that changed any file. */
	readonly latest: number = -1;

	/** @param lastChange The index of the step that last changed each path, as it was spelled. */
	constructor(lastChange: ReadonlyMap<string, number>) {
		for (const [path, index] of [...lastChange].sort((a, b) => a[1] - b[1])) {
			const endings = endingsOf(path);
			this.#byPath.set(endings[0] as string, index);
			for (const ending of endings) this.#byEnding.set(ending, index);
			this.latest = index;
		}
	}

	/** The index of the step that last changed any file of this name, or -1. */
	ofName(name: string): number {
		return this.#byEnding.get(name) ?? -1;
	}

	/** The index of the step that last changed this file, or -1. */
	ofPath(path: string): number {
		let index = this.#answers.get(path);
		if (index === undefined) {
			const endings = endingsOf(path);
			index = Math.max(this.ofName(endings[0] as string), ...endings.map((ending) => this.#byPath.get(ending) ?? -1));
			this.#answers.set(path, index);
		}
		return index;
	}
}
