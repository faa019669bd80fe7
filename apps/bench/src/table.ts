/** Prints rows as a Markdown table, ready for the docs. The first row is the header. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
	const [header = [], ...body] = rows;
	const rule = header.map((_, column) => (column === 0 ? "---" : "--:"));
	for (const row of [header, rule, ...body]) console.log(`| ${row.join(" | ")} |`);
}
