/** The needs of `rows` rows, falling by `step` from `first`. */
const falling = (first: number, step: number) => (rows: number) =>
	Array.from({ length: rows }, (_, index) => Math.max(2, first - index * step));

/** How much each row is needed. On a short terminal the lowest go first, whichever panel they are in. */
export const NEED = {
	/** Titles, the context meter and the model. */
	always: 100,
	/** The first rows of the list that the user browses. */
	browsed: falling(99, 3),
	objective: [100, 62, 50],
	messages: falling(90, 6),
	workers: falling(89, 3),
	reason: [86, 52],
	budget: 85,
	files: falling(81, 10),
	limit: 80,
	compaction: 79,
	spend: 78,
	legend: 76,
	sparkline: [75, 64],
	budgetSplit: 73,
	backend: 72,
	folder: 71,
	brand: 70,
	gap: 70,
	/** A second row for each message. */
	spare: 1,
};
