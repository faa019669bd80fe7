const FIELDS = 4;
// The top twelve bits of a float: eight levels for each doubling.
const LEVELS = 2 ** 11;
const float = new Float32Array(1);
const bits = new Uint32Array(float.buffer);

/** The level of a positive ratio. */
export function levelOf(ratio: number): number {
	float[0] = ratio;
	return (bits[0] as number) >>> 20;
}

/** A bucket queue of lines, in flat arrays. The last one put on the highest level comes out first. */
export class LineQueue {
	readonly #heads = new Int32Array(LEVELS);
	readonly #lines: Int32Array;
	#end = FIELDS;
	#taken = 0;
	/** The level that `take` has reached. */
	level = LEVELS - 1;
	/** The line that `take` found: its source, its row, and where the numbers of its terms start. */
	source = 0;
	row = 0;
	first = 0;

	constructor(capacity: number) {
		this.#lines = new Int32Array((capacity + 1) * FIELDS);
	}

	#link(line: number, level: number): void {
		this.#lines[line] = this.#heads[level] as number;
		this.#heads[level] = line;
	}

	add(level: number, source: number, row: number, first: number): void {
		const line = this.#end;
		this.#end += FIELDS;
		this.#lines[line + 1] = source;
		this.#lines[line + 2] = row;
		this.#lines[line + 3] = first;
		this.#link(line, level);
	}

	/** Moves to the next line, if there is one. */
	take(): boolean {
		while (this.#heads[this.level] === 0) this.level--;
		if (this.level < 0) return false;
		const line = this.#heads[this.level] as number;
		this.#heads[this.level] = this.#lines[line] as number;
		this.source = this.#lines[line + 1] as number;
		this.row = this.#lines[line + 2] as number;
		this.first = this.#lines[line + 3] as number;
		this.#taken = line;
		return true;
	}

	/** Puts the line that was just taken back, on a lower level. */
	demote(level: number): void {
		this.#link(this.#taken, level);
	}
}
