import type { Theme } from "@earendil-works/pi-coding-agent";
import { visibleWidth } from "@earendil-works/pi-tui";
import type { WorkerState, WorkerStatus } from "@pi-bellows/contracts";
import { formatTokens } from "@pi-bellows/extension-kit";
import { isResting } from "../state/worker-order.ts";
import { apart, fit, fitRows } from "./cells.ts";
import { listPanel, outOfView } from "./list.ts";
import { NEED } from "./needs.ts";
import type { Canvas, Look, Panel } from "./panel.ts";

export const WORKER_LOOKS: Record<WorkerStatus, Look> = {
	failed: { mark: "✗", word: "failed", colour: "error" },
	paused: { mark: "‖", word: "paused", colour: "warning" },
	yielded: { mark: "◆", word: "yielded", colour: "warning" },
	running: { mark: "●", word: "active", colour: "success" },
	spawning: { mark: "◐", word: "starting", colour: "success" },
	queued: { mark: "○", word: "queued", colour: "muted" },
	idle: { mark: "◇", word: "idle", colour: "dim" },
	completed: { mark: "✓", word: "done", colour: "dim" },
	aborted: { mark: "×", word: "aborted", colour: "dim" },
};

const MAX_CARDS = 24;

const countByLook = (workers: readonly WorkerState[]): [Look, number][] =>
	[...Map.groupBy(workers, ({ status }) => WORKER_LOOKS[status])].map(([look, group]) => [look, group.length]);

/** The workers that are not resting, counted by their marks: `✗1 ●2 ○3`. */
export const workerCounts = (theme: Theme, workers: readonly WorkerState[]): string =>
	countByLook(workers.filter((worker) => !isResting(worker)))
		.map(([{ mark, colour }, count]) => theme.fg(colour, `${mark}${count}`))
		.join(" ");

function card({ theme, width }: Canvas, worker: WorkerState): string[] {
	const { mark, word, colour } = WORKER_LOOKS[worker.status];
	const tokens = formatTokens(worker.tokens).padStart(4);
	const right = `${theme.fg(colour, word)} ${theme.fg("muted", tokens)}`;
	const name = worker.handle.includes(worker.role) ? worker.handle : `${worker.role} ${worker.handle}`;
	const left = `${theme.fg(colour, mark)} ${theme.fg("text", fit(name, width - visibleWidth(right) - 3))}`;
	const reason = worker.reason ? fitRows(worker.reason, width - 2, 2).map((line) => `  ${theme.fg(colour, line)}`) : [];
	const action = worker.lastAction || (worker.reason ? "" : worker.task);
	return [apart(left, right, width), reason, action ? `  ${theme.fg("dim", fit(action, width - 2))}` : []].flat();
}

export function workersPanel(canvas: Canvas, workers: readonly WorkerState[], selected?: number): Panel {
	const listed = selected === undefined ? workers.filter((worker) => !isResting(worker)) : workers;
	const resting = countByLook(workers.slice(listed.length)).map(([{ word }, count]) => `${count} ${word}`);
	const cardRows = listed.slice(0, MAX_CARDS).flatMap((worker) => card(canvas, worker)).length;
	return listPanel(canvas, {
		name: "workers",
		headline: workerCounts(canvas.theme, workers),
		length: listed.length,
		anchor: 0,
		selected,
		needs: NEED.workers(cardRows + (resting.length > 0 ? 1 : 0)),
		item: (index) => card(canvas, listed[index] as WorkerState),
		note: (before, after) => fit([...outOfView(before, after), ...resting].join(" · "), canvas.width),
	});
}
