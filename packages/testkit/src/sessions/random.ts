/** Seeded choices: the same seed gives the same sequence. */
export class Random {
	#state: number;

	constructor(seed: number) {
		this.#state = Math.imul(seed + 1, 0x9e3779b1) >>> 0 || 1;
	}

	/** A whole number from `min` to `max`, by xorshift. */
	int(min: number, max: number): number {
		this.#state ^= this.#state << 13;
		this.#state ^= this.#state >>> 17;
		this.#state ^= this.#state << 5;
		return min + ((this.#state >>> 0) % (max - min + 1));
	}

	pick<Item>(items: readonly Item[]): Item {
		return items[this.int(0, items.length - 1)] as Item;
	}
}
