import { plainLine } from "@pi-bellows/extension-kit/text";
import { styled } from "./output.ts";

/** Aligns rows under a bold first one. The column at `textColumn` is set left, and the others right. */
export function table(rows: string[][], textColumn = 0): string {
	const cells = rows.map((row) => row.map(plainLine));
	const widths = cells[0]?.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0))) ?? [];
	const lines = cells.map((row) =>
		row
			.map((cell, column) => cell[column === textColumn ? "padEnd" : "padStart"](widths[column] ?? 0))
			.join("   ")
			.trimEnd(),
	);
	return [styled("bold", lines[0] ?? ""), ...lines.slice(1)].join("\n");
}

/** A list item, broken between words to fit the terminal. */
export function bullet(text: string): string {
	const width = Math.max(20, Math.min(process.stdout.columns || 100, 100) - 3);
	const lines = plainLine(text).match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
	return `- ${lines.join("\n  ")}`;
}
