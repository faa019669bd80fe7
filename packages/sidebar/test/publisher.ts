import { existsSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import * as contracts from "@pi-bellows/contracts";

/** Stands in for the other packages on the real bus: it answers from `published.json`, and announces its changes. */
export default function publisher(pi) {
	const folder = process.env.HOME;
	const path = join(folder, "published.json");
	const read = () => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});
	const bus = contracts.createBus(pi.events);
	let state = read();
	bus.answer(contracts.currentGoal, () => state.goal);
	bus.answer(contracts.currentWorkers, () => state.workers && { workers: state.workers });
	bus.answer(contracts.contextStatus, () => state.context);
	bus.answer(contracts.notesStatus, () => state.notes && { state: state.notes });
	bus.answer(
		contracts.modelClasses,
		({ provider }) => state.classes?.[provider] && { models: state.classes[provider] },
	);

	const watcher = watch(folder, (_, name) => {
		if (name !== "published.json") return;
		const before = state;
		state = read();
		const changed = (key) => JSON.stringify(before[key]) !== JSON.stringify(state[key]);
		if (changed("goal")) bus.emit(contracts.goalChanged, { goal: state.goal });
		if (changed("workers")) for (const worker of state.workers) bus.emit(contracts.workerChanged, worker);
		if (changed("notes")) bus.emit(contracts.notesChanged, { state: state.notes });
		if (changed("backend")) bus.emit(contracts.backendChanged, state.backend);
	}).unref();
	pi.on("session_shutdown", () => watcher.close());
}
