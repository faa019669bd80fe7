import type { ThemeColor } from "@earendil-works/pi-coding-agent";
import { shortPath } from "../state/changed-files.ts";
import type { GitState, Snapshot } from "../state/snapshot.ts";
import { fitEnd } from "./cells.ts";
import { listPanel, outOfView } from "./list.ts";
import { NEED } from "./needs.ts";
import type { Canvas, Panel } from "./panel.ts";

const BADGES: Record<GitState | "clean", [string, ThemeColor]> = {
	modified: ["M", "warning"],
	added: ["A", "success"],
	untracked: ["U", "success"],
	deleted: ["D", "error"],
	renamed: ["R", "border"],
	conflicted: ["!", "error"],
	clean: ["·", "dim"],
};

const [MAX_ROWS, MAX_BROWSED_ROWS] = [6, 12];

export function filesPanel(canvas: Canvas, { files, gitStateOf }: Snapshot, selected?: number): Panel {
	const { theme, width } = canvas;
	const rows = Math.min(files.length, selected === undefined ? MAX_ROWS : MAX_BROWSED_ROWS);
	const list = listPanel(canvas, {
		name: "files",
		headline: theme.fg("muted", `${files.length}`),
		length: files.length,
		anchor: 0,
		selected,
		needs: NEED.files(rows),
		item(index) {
			const file = files[index] as string;
			const [letter, colour] = BADGES[gitStateOf(file) ?? "clean"];
			const path = fitEnd(shortPath(file), width - 2);
			const nameAt = path.search(/[^/\\]*$/);
			return [
				`${theme.fg(colour, letter)} ${theme.fg("dim", path.slice(0, nameAt))}${theme.fg("text", path.slice(nameAt))}`,
			];
		},
		note: (before, after) => outOfView(before, after).join(" · "),
	});
	// Rows that the messages left unused must not lengthen it.
	return { needs: list.needs, draw: (given) => list.draw(Math.min(given, rows + 1)) };
}
