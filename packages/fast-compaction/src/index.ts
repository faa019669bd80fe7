import { compactor, DIGEST } from "@pi-bellows/compactor";
import { engineOffers } from "@pi-bellows/contracts";
import { definePart } from "@pi-bellows/extension-kit";
import { addFastCommand } from "./fast-command.ts";
import { NotesWriter } from "./notes.ts";
import { addSessionTool, previewSubcommand, sessionSubcommand } from "./session.ts";
import { statusSubcommand } from "./status.ts";

const part = definePart({
	id: "fast-compaction",
	needs: [compactor],
	start(host, ctx) {
		host.bus.answer(engineOffers, () => ({ name: DIGEST }));
		const notes = new NotesWriter(host, ctx);
		addFastCommand(host, [sessionSubcommand(host), previewSubcommand(host), statusSubcommand(host, notes)]);
		addSessionTool(host);
	},
});

export default part.standalone;
export const bundled = part.bundled;
