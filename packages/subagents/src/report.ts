import { dirname, join } from "node:path";
import { asData, byteLength, excerpt } from "@pi-bellows/compaction-core";
import { type DeliveryDetails, type SectionOffer, VERSION, type WorkerState } from "@pi-bellows/contracts";
import { formatCount, formatTokens, writeFileAtomically } from "@pi-bellows/extension-kit";
import type { Roster } from "./roster.ts";
import { brief, type Worker } from "./worker.ts";

export const MAX_RESULT_BYTES = 50_000;
const MAX_LISTED = 40;

export interface Delivery {
	text: string;
	details: DeliveryDetails & { version: number };
}

export const stateOf = (worker: Worker): WorkerState => ({
	handle: worker.spec.handle,
	role: worker.spec.role,
	task: brief(worker.spec.task),
	status: worker.status,
	reason: worker.reason,
	model: `${worker.spec.provider}/${worker.spec.model}`,
	lastAction: worker.lastAction,
	tokens: worker.tokens,
	cost: worker.cost,
	updatedAt: worker.updatedAt,
});

/** To a model, an idle worker is simply done, and what it reads about one does not change a minute later. */
export function headline(worker: Worker): string {
	const status = worker.status === "idle" ? "completed" : worker.status;
	const spend = `${formatTokens(worker.tokens)} tokens, $${worker.cost.toFixed(2)}`;
	return `${worker.spec.handle} ${status}${worker.reason ? `: ${worker.reason}` : ""} (${spend})`;
}

export const listLine = (worker: Worker): string => `- ${headline(worker)}. Task: ${brief(worker.spec.task, 160)}`;

/** The open workers, then as many of the newest others as fit. */
export function listing({ workers, open }: Roster): string {
	const closed = [...workers.values()].filter((worker) => !open.has(worker));
	const hidden = Math.min(closed.length, Math.max(0, workers.size - MAX_LISTED));
	const lines = [...open, ...closed.slice(hidden)].map(listLine);
	return [...lines, ...(hidden ? [`${formatCount(hidden, "earlier worker")} not shown.`] : [])].join("\n");
}

export function statusText(worker: Worker): string {
	const { spec, log, servedBy, lastAction, progress } = worker;
	const served = servedBy && servedBy !== spec.model ? `, served by ${servedBy}` : "";
	const seconds = Math.max(0, Math.round(((worker.ended ? (log.at ?? 0) : Date.now()) - progress.queuedAt) / 1000));
	return [
		`${headline(worker)}.`,
		`Model ${spec.provider}/${spec.model}${served}. ${formatCount(log.turns, "turn")} in ${seconds} s. Session: ${progress.sessionFile}`,
		lastAction && !worker.ended ? `Last action: ${lastAction}` : "",
		log.output && asData(excerpt(log.output, 500)),
	]
		.filter(Boolean)
		.join("\n");
}

function resultText(worker: Worker, maxBytes: number): string {
	const { log, progress } = worker;
	const lines = [`${headline(worker)}.`, log.output ? asData(excerpt(log.output, maxBytes, "\n[…]\n")) : "(no output)"];
	if (byteLength(log.output) > maxBytes) {
		const path = join(dirname(progress.sessionFile), `${progress.handle}-result-${progress.round}.md`);
		try {
			writeFileAtomically(path, log.output);
			lines.push(`Shortened. The whole result is in ${path}`);
		} catch {
			lines.push("Shortened. The whole result is the last reply in its session file.");
		}
	}
	if (progress.status !== "completed")
		lines.push(`Unfinished; agent_control steer resumes it. Session: ${progress.sessionFile}`);
	return lines.join("\n");
}

/** The results of workers, which from now on count as delivered. One that has not ended gets a line. */
export function deliver(roster: Roster, workers: readonly Worker[], maxBytes: (worker: Worker) => number): Delivery {
	const ended = workers.filter((worker) => worker.ended);
	for (const worker of ended) {
		roster.collect(worker);
		worker.deliveredRound = worker.progress.round;
		roster.changed(worker);
	}
	const delivered = ended.map(({ progress: { handle, round } }) => ({ handle, round }));
	const text = (worker: Worker) =>
		worker.ended
			? resultText(worker, maxBytes(worker))
			: `${headline(worker)}. Its result will come to you when it ends.`;
	return {
		text: workers.map(text).join("\n\n"),
		details: { version: VERSION, delivered },
	};
}

export function workersSection(roster: Roster): SectionOffer | undefined {
	const live = roster.open.size > 0 || [...roster.workers.values()].some(({ status }) => status === "yielded");
	const advice =
		"Do not start these tasks again. Each result comes to you once. agent_control lists them, and wait repeats a result.";
	return live ? { title: "Workers", text: `${advice}\n${listing(roster)}` } : undefined;
}
