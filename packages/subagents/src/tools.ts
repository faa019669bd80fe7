import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { AgentToolUpdateCallback, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { byteLength } from "@pi-bellows/compaction-core";
import type { WorkerSpec } from "@pi-bellows/contracts";
import { toolText } from "@pi-bellows/extension-kit";
import { type Static, Type } from "typebox";
import type { Crew } from "./crew.ts";
import { chooseModel } from "./definitions/model-choice.ts";
import { DEFAULT_ROLE, THINKING_LEVELS } from "./definitions/roles.ts";
import { RENDERERS } from "./render.ts";
import { type Delivery, deliver, headline, listing, MAX_RESULT_BYTES, statusText } from "./report.ts";
import { brief, type Worker } from "./worker.ts";

const ACTIONS = ["wait", "steer", "interrupt", "status", "list"] as const;
const MAX_TASKS = 8;
const MAX_TEXT_BYTES = 256 * 1024;
const EARLIER_STEP_BYTES = 600;
const DEFAULT_WAIT_SECONDS = 120;
const MAX_TIMER_MILLISECONDS = 2 ** 31 - 1;

const text = (description?: string) => Type.Optional(Type.String(description ? { description } : {}));
const steps = (description: string) =>
	Type.Optional(Type.Array(Type.Object({ task: Type.String(), agent: text(), cwd: text() }), { description }));
const options = { agent: text(), model: text(), thinkingLevel: text(), cwd: text() };
const spawnParameters = Type.Object({ task: Type.String(), ...options });
type Order = Static<typeof spawnParameters>;

function checkText(what: string, value: string | undefined): string {
	if (!value?.trim()) throw new Error(`The ${what} is empty.`);
	if (byteLength(value) > MAX_TEXT_BYTES)
		throw new Error(`The ${what} is over 256 KiB. Put it in a file, and name that.`);
	return value.trim().toWellFormed();
}

async function specOf(crew: Crew, ctx: ExtensionContext, order: Order): Promise<Omit<WorkerSpec, "handle">> {
	const task = checkText("task", order.task);
	const cwd = resolve(ctx.cwd, (order.cwd ?? "").replace(/^~(?=$|[/\\])/, homedir));
	if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`cwd ${cwd} is not a folder.`);
	if (order.thinkingLevel && !THINKING_LEVELS.some((level) => level === order.thinkingLevel)) {
		throw new Error(`thinkingLevel must be one of ${THINKING_LEVELS.join(", ")}.`);
	}
	const definition = await crew.library.find(order.agent || DEFAULT_ROLE, ctx);
	const { provider, id } = await chooseModel(crew.host, ctx, definition, order.model);
	const thinking = order.thinkingLevel || definition.thinking || ctx.thinkingLevel;
	const { name: role, instructions, tools } = definition;
	return { role, task, instructions, tools, provider, model: id, thinking, cwd, ...crew.limits() };
}

/** Waits for workers, shows their progress, and keeps their results from also arriving as a message. */
async function watch(
	{ roster }: Crew,
	workers: readonly Worker[],
	signal: AbortSignal | undefined,
	onUpdate: AgentToolUpdateCallback<undefined> | undefined,
	conclude: () => Delivery | Promise<Delivery>,
): Promise<Delivery> {
	const line = (worker: Worker) => headline(worker) + (worker.busy && worker.lastAction ? ` ${worker.lastAction}` : "");
	const show = () => onUpdate?.(toolText(workers.map(line).join("\n")));
	const stopShowing = roster.onChange((worker) => workers.includes(worker) && show());
	for (const worker of workers) worker.watchers++;
	try {
		show();
		await roster.until(() => !workers.some((worker) => worker.busy), signal);
		return await conclude();
	} finally {
		stopShowing();
		for (const worker of workers) worker.watchers--;
		for (const worker of workers) roster.changed(worker);
	}
}

function addSubagent(crew: Crew, agents: string[]): void {
	const { host, roster, pool } = crew;
	host.addTool({
		name: "subagent",
		label: "Subagent",
		description:
			"Delegate to workers that cannot see this conversation, and wait. Give one of task, tasks, chain. Optional " +
			`agent: ${agents.join(", ")}; model: flash, fast, reasoning, max.`,
		parameters: Type.Object({
			task: text(),
			tasks: steps(`Parallel, up to ${MAX_TASKS}`),
			chain: steps("In order; {previous} inserts the last result"),
			...options,
		}),
		// Only a result in the session file proves a delivery, and a call made by a script leaves none.
		exposure: "model-only",
		...RENDERERS.subagent,
		async execute(_id, { task, tasks, chain, ...shared }, signal, onUpdate, ctx) {
			const [orders, ...others] = [task ? [{ task }] : [], tasks, chain].filter((list) => list?.length);
			if (!orders || others.length > 0) throw new Error("Give exactly one of task, tasks and chain.");
			if (orders.length > MAX_TASKS)
				throw new Error(`At most ${MAX_TASKS} tasks fit in one call. Use agent_spawn for more.`);
			const specs = [];
			for (const order of orders) {
				const given = Object.entries(order).filter(([, value]) => value);
				specs.push(await specOf(crew, ctx, { ...shared, task: "", ...Object.fromEntries(given) }));
			}
			const workers = pool.enqueue(specs, { chain: orders === chain });
			const { text, details } = await watch(crew, workers, signal, onUpdate, async () => {
				if (signal?.aborted)
					await Promise.all(workers.map((worker) => pool.interrupt(worker, "the call was cancelled")));
				const last = workers.findLast(({ log }) => log.output);
				const inFull = (worker: Worker) => orders !== chain || worker === last;
				return deliver(roster, workers, (worker) => (inFull(worker) ? MAX_RESULT_BYTES : EARLIER_STEP_BYTES));
			});
			const failed = workers.filter(({ status }) => status === "failed").length;
			const isError = orders === chain ? failed > 0 : failed === workers.length;
			return { ...toolText<Delivery["details"] | undefined>(text, details), isError };
		},
	});
}

function addControl(crew: Crew): void {
	const { host, roster, pool } = crew;
	const results = (workers: readonly Worker[]) =>
		deliver(roster, workers, () => Math.max(1000, MAX_RESULT_BYTES / workers.length));
	const find = (handle: string | undefined): Worker => {
		const worker = roster.workers.get(handle ?? "");
		if (worker) return worker;
		throw new Error(
			`${handle ? `There is no worker "${handle}".` : "This action needs a handle."}\n${listing(roster)}`.trim(),
		);
	};

	const wait = async (
		workers: Worker[],
		seconds: number,
		signal?: AbortSignal,
		onUpdate?: AgentToolUpdateCallback<undefined>,
	) => {
		const over = new AbortController();
		const timer =
			seconds > 0 ? setTimeout(() => over.abort(), Math.min(seconds * 1000, MAX_TIMER_MILLISECONDS)) : undefined;
		const stopListening = host.pi.on("input", ({ streamingBehavior }) => {
			if (streamingBehavior === "steer") over.abort();
		});
		try {
			const ends = signal ? AbortSignal.any([signal, over.signal]) : over.signal;
			return await watch(crew, workers, ends, onUpdate, () => results(workers));
		} finally {
			clearTimeout(timer);
			stopListening();
		}
	};

	host.addTool({
		name: "agent_control",
		label: "Agent control",
		description:
			"Manage workers. steer sends a message, and resumes an ended one. wait without a handle waits for all.",
		parameters: Type.Object({
			action: Type.Unsafe<(typeof ACTIONS)[number]>({ type: "string", enum: ACTIONS }),
			handle: text(),
			message: text(),
			timeout: Type.Optional(Type.Number({ description: "Seconds; 0 for none" })),
		}),
		exposure: "model-only",
		...RENDERERS.agent_control,
		async execute(_id, { action, handle, message, timeout }, signal, onUpdate, ctx) {
			const reply = ({ text, details }: Partial<Delivery>) => toolText(text ?? "", details);
			if (action === "list" || (action === "status" && !handle)) {
				const agents = crew.library.usable(ctx.cwd).map(({ name, description }) => `- ${name}: ${brief(description)}`);
				return reply({ text: `${listing(roster) || "There are no workers."}\n\nAgents:\n${agents.join("\n")}` });
			}
			if (action === "wait") {
				const workers = handle ? [find(handle)] : [...roster.open];
				if (workers.length === 0) return reply({ text: "No worker is left to wait for." });
				return reply(await wait(workers, timeout ?? DEFAULT_WAIT_SECONDS, signal, onUpdate));
			}
			const worker = find(handle);
			if (action === "status") {
				roster.collect(worker);
				return reply({ text: statusText(worker) });
			}
			if (action === "interrupt") {
				void pool.interrupt(worker, brief(message || "its parent interrupted it"));
				return reply(await watch(crew, [worker], signal, undefined, () => results([worker])));
			}
			const steering = checkText("message", message);
			// It would throw after the unread result had been taken.
			if (worker.ended) crew.gate.payer();
			const missed = worker.unread ? results([worker]) : undefined;
			const outcome = worker.ended ? "resumed" : "has your message";
			pool.steer(worker, steering);
			const told = `${worker.spec.handle} ${outcome}. Its result will come to you when it ends.`;
			return reply({ text: missed ? `${missed.text}\n\n${told}` : told, details: missed?.details });
		},
	});
}

export function addWorkerTools(crew: Crew, cwd: string): void {
	addSubagent(crew, crew.library.advertised(cwd));
	crew.host.addTool({
		name: "agent_spawn",
		label: "Spawn agent",
		description: "Like subagent, in the background. The result wakes you: do not poll.",
		parameters: spawnParameters,
		...RENDERERS.agent_spawn,
		async execute(_id, order, _signal, _update, ctx) {
			const { scratch } = crew.launcher;
			const started = crew.pool.enqueue([await specOf(crew, ctx, order)]).map(({ spec }) => spec);
			const names = started.map(({ handle, provider, model }) => `${handle} on ${provider}/${model}`).join();
			return toolText(`Queued ${names}. Shared scratch folder: ${scratch}`);
		},
	});
	addControl(crew);
}
