import type { WorkerState, WorkerStatus } from "@pi-bellows/contracts";

const SETBACKS: WorkerStatus[] = ["failed", "yielded"];
const URGENT: WorkerStatus[] = ["failed", "paused", "yielded", "running", "spawning", "queued"];
const RESTING: WorkerStatus[] = ["idle", "completed", "aborted"];
const NEWEST_SETBACKS = 3;

/** Such a worker is only counted, unless the user browses. */
export const isResting = ({ status }: WorkerState): boolean => RESTING.includes(status);

/** Those that need attention first. Old failures pile up in a long session, and must not bury the live workers. */
export function byUrgency(workers: readonly WorkerState[]): WorkerState[] {
	const setbacks = workers.filter(({ status }) => SETBACKS.includes(status)).sort((a, b) => b.updatedAt - a.updatedAt);
	const older = setbacks.splice(NEWEST_SETBACKS);
	const current = [...setbacks, ...workers.filter(({ status }) => !SETBACKS.includes(status))];
	const inOrder = (statuses: WorkerStatus[]): WorkerState[] =>
		statuses.flatMap((wanted) => current.filter(({ status }) => status === wanted));
	return [...inOrder(URGENT), ...older, ...inOrder(RESTING)];
}
