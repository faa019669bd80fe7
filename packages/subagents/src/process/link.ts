import { WORKER_VARIABLE } from "@pi-bellows/contracts";
import { type BrakeOrder, type Host, installBrake } from "@pi-bellows/extension-kit";
import { hideConsoles } from "./hide-consoles.ts";

/** What a worker is told as it starts. */
export interface Brief {
	instructions: string;
	levelsBelow: number;
	tranche: number;
	scratch: string;
}

/** Whether a worker may make its next request. */
export type Verdict = "go" | "stop" | { wrapUp: string };

/** What a worker asks its parent, over Node's channel between the two. */
export interface Questions {
	brief: Brief;
	verdict: Verdict;
}

export interface Envelope {
	bellows: keyof Questions;
	id: number;
	answer?: unknown;
}

/** Holds the parent's process id, which tells a worker from a Pi that the worker started. */
export const PARENT_VARIABLE = "PI_BELLOWS_PARENT";

export const WRAP_UP_MESSAGE = "pi-bellows:wrap-up";

let nextId = 0;

/** Resolves to `undefined` once the parent is gone. */
function askParent<Name extends keyof Questions>(question: Name): Promise<Questions[Name] | undefined> {
	const id = nextId++;
	return new Promise((resolve) => {
		const settle = (answer?: unknown) => {
			process.off("message", listen).off("disconnect", settle);
			resolve(answer as Questions[Name] | undefined);
		};
		const listen = (reply: Envelope) => reply.id === id && reply.bellows === question && settle(reply.answer);
		process.on("message", listen).on("disconnect", settle);
		process.send?.({ bellows: question, id } satisfies Envelope, undefined, undefined, (error) => error && settle());
	});
}

export const parentsVerdict = async (): Promise<Verdict> => (await askParent("verdict")) ?? "stop";

export const isWorker = (): boolean => Boolean(process.env[WORKER_VARIABLE]);

function orderFor(verdict: Verdict): BrakeOrder {
	if (typeof verdict === "string") return verdict === "stop" ? verdict : undefined;
	const content =
		`Stop here: ${verdict.wrapUp}. Use no more tools. Report what you found or finished, what is left, and the next ` +
		"step, so that the work can be resumed.";
	return { wrapUp: true, message: { customType: WRAP_UP_MESSAGE, content, display: true, details: verdict.wrapUp } };
}

/**
 * Puts this Pi under its parent: it takes the role's instructions, and makes no request without leave. Resolves to
 * `undefined` in a Pi that one of a worker's commands started.
 */
export async function serveParent({ pi }: Host): Promise<Brief | undefined> {
	const brief = process.env[PARENT_VARIABLE] === `${process.ppid}` ? await askParent("brief") : undefined;
	if (!brief) return undefined;
	if (process.platform === "win32") hideConsoles();
	pi.on("before_agent_start", ({ systemPromptOptions }) => {
		systemPromptOptions.sections.worker = brief.instructions;
	});
	installBrake(pi, async () => orderFor(await parentsVerdict()));
	return brief;
}
