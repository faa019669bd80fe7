import { addPromptTemplate, definePart } from "@pi-bellows/extension-kit";
import { addWorkerCommands } from "./commands.ts";
import { Crew } from "./crew.ts";
import { isWorker, serveParent } from "./process/link.ts";
import { addRenderers } from "./render.ts";
import { addWorkerTools } from "./tools.ts";
import { WORKFLOWS } from "./workflows.ts";

const part = definePart({
	id: "subagents",
	load: addRenderers,
	async start(host, ctx, event) {
		const brief = isWorker() ? await serveParent(host) : undefined;
		if (isWorker() && !brief?.levelsBelow) return;
		const crew = new Crew(host, ctx, event, brief);
		addWorkerTools(crew, ctx.cwd);
		if (brief) return;
		addWorkerCommands(crew);
		for (const workflow of WORKFLOWS) addPromptTemplate(host, ctx, workflow);
	},
});

export default part.standalone;
export const bundled = part.bundled;
