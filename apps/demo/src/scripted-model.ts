import {
	type AssistantMessage,
	type FauxResponseFactory,
	fauxAssistantMessage,
	fauxProvider,
	fauxToolCall,
	type Message,
} from "@earendil-works/pi-ai";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

const LABEL = "Demo: a generated session on a scripted model, as Pi has no credentials. Nothing is saved.";
const HINT = "Try /fast session. Then type words, such as AssertionError, and fast_recall searches all of the history.";
const REFERENCE = /^[0-9a-f]{8}(\W\S*)?$/;

function textOf({ content }: Message): string {
	if (typeof content === "string") return content;
	return content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

/** Passes each prompt to `fast_recall`, and then quotes the start of what came back. */
function replyTo(last: Message | undefined): AssistantMessage {
	const text = last ? textOf(last).trim() : "";
	if (text.includes("<conversation>")) return fauxAssistantMessage("The demo's scripted model writes no summaries.");
	if (last?.role === "user") {
		const wanted = REFERENCE.test(text) ? { ref: text } : { query: text };
		return fauxAssistantMessage(fauxToolCall("fast_recall", { ...(wanted as object) }), { stopReason: "toolUse" });
	}
	const found = text.split("\n").slice(0, 12).join("\n");
	return fauxAssistantMessage(
		`Scripted demo reply. fast_recall gave:\n\n\`\`\`\n${found}\n\`\`\`\n\nType a reference to open it.`,
	);
}

export default function scriptedModel(pi: ExtensionAPI): void {
	const faux = fauxProvider({ provider: "demo", models: [{ id: "scripted", contextWindow: 200_000 }] });
	const respond: FauxResponseFactory = ({ messages }) => {
		faux.appendResponses([respond]);
		return replyTo(messages.findLast(({ role }) => role !== "system"));
	};
	faux.setResponses([respond]);
	pi.registerProvider(faux.provider);
	pi.on("session_start", (_event, { hasUI, ui }) => {
		if (hasUI) ui.setWidget("demo", [LABEL, HINT]);
		else process.stderr.write(`${LABEL}\n`);
	});
}
