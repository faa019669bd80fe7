import { currentGoal, goalChanged, WORKER_VARIABLE } from "@pi-bellows/contracts";
import { carrySection, definePart } from "@pi-bellows/extension-kit";
import { addGoalCommands } from "./command.ts";
import { renderGoalMessages, showGoal } from "./display.ts";
import { Driver } from "./driver.ts";
import { openGoal } from "./opening.ts";
import { goalSection } from "./prompts.ts";
import { GoalStore } from "./store.ts";
import { addGoalTools } from "./tools.ts";

const part = definePart({
	id: "goals",
	load: renderGoalMessages,
	start(host, ctx, event) {
		if (process.env[WORKER_VARIABLE]) return;
		const store = new GoalStore(host, ctx);
		const driver = new Driver(host, ctx, store);
		showGoal(host, ctx, store);
		store.onChange((goal) => host.bus.emit(goalChanged, { goal }));
		host.bus.answer(currentGoal, () => store.refresh());
		carrySection(host, () => goalSection(store.refresh()));

		const foreignIsLoaded = host.pi.getAllTools().some(({ name }) => name === "update_goal");
		addGoalTools(host, store, driver);
		addGoalCommands(host, ctx, store, driver);

		host.pi.on("session_compact", () => void store.refresh());
		host.pi.on("session_tree", () => {
			store.readAllBranches();
			if (store.record?.status === "active") store.setStatus({ status: "paused", reason: "you moved in the tree" });
			store.refresh();
		});
		openGoal(host, ctx, event, store, driver, foreignIsLoaded);
	},
});

export default part.standalone;
export const bundled = part.bundled;
