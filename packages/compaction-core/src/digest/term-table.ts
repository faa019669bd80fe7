import { FILE_BIT, ROW, type Rows } from "./scan.ts";

/** Numbers the terms of a history from 1 up, so that whatever is known of them can live in flat arrays. */
export class TermTable {
	#hashes = new Int32Array(4096);
	#numbers = new Int32Array(4096);
	/** Each term's hash, by its number. */
	readonly #known: number[] = [0];

	/** One more than the highest number. */
	get size(): number {
		return this.#known.length;
	}

	#slotOf(hash: number): number {
		const hashes = this.#hashes;
		let slot = Math.imul(hash, 0x9e3779b1) >>> (Math.clz32(hashes.length) + 1);
		while (hashes[slot] !== hash && hashes[slot] !== 0) slot = (slot + 1) & (hashes.length - 1);
		return slot;
	}

	#place(hash: number, number: number): void {
		const slot = this.#slotOf(hash);
		this.#hashes[slot] = hash;
		this.#numbers[slot] = number;
	}

	/** A term's number, or 0 if it is unknown. */
	find(hash: number): number {
		return this.#numbers[this.#slotOf(hash)] as number;
	}

	#add(hash: number): number {
		const number = this.#known.push(hash) - 1;
		if (number * 2 > this.#hashes.length) {
			this.#hashes = new Int32Array(this.#hashes.length * 4);
			this.#numbers = new Int32Array(this.#hashes.length);
			for (let old = 1; old < number; old++) this.#place(this.#known[old] as number, old);
		}
		this.#place(hash, number);
		return number;
	}

	/** Appends the numbers of all the terms in `rows` to `numbers`, from `from` on. Returns where they end. */
	number(rows: Rows, numbers: Int32Array, from: number): number {
		let next = from;
		for (let row = 0; row < rows.length; ) {
			const end = row + ROW.terms + (rows[row + ROW.count] as number);
			for (row += ROW.terms; row < end; row++) {
				numbers[next++] = this.find(rows[row] as number) || this.#add(rows[row] as number);
			}
		}
		return next;
	}

	/** Multiplies the values of file names. */
	scaleFiles(values: Float32Array, factor: number): void {
		for (let number = 1; number < values.length; number++) {
			if ((this.#known[number] as number) & FILE_BIT) values[number] = (values[number] as number) * factor;
		}
	}
}
