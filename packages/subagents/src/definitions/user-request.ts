const REQUEST = /\b(use|using|ask|with|have|let|try|run|spawn|start|launch|consult|bring|delegate|hand)\b/;
const REFUSAL = /\b(no|not|never|without|avoid|except|instead of|rather than|stop|dont|cannot)\b|n['’]t\b/;

/**
 * Whether a user's words ask for a model by `name`. Only a plain request in English counts as `asks`; anything else
 * that names it is for the user to settle.
 */
export function readRequest(text: string, name: string): "asks" | "mentions" | "silent" {
	const escaped = name.toLowerCase().replace(/[^\w]/g, "\\$&");
	const word = new RegExp(`(?<![a-z0-9])${escaped}(?![a-z0-9])`);
	const sentences = text
		.toLowerCase()
		.split(/[.!?;](?:\s|$)|\n/)
		.filter((sentence) => word.test(sentence));
	if (sentences.length === 0) return "silent";
	if (sentences.some((sentence) => REFUSAL.test(sentence))) return "mentions";
	// The name of a file or a library, such as astra.ts or astra-client, asks for nothing.
	const alone = new RegExp(`(?<![\\w.])${escaped}(?:-debugger)?(?![\\w/]|[.-]\\w)`);
	const leadsUp = (sentence: string) =>
		sentence
			.slice(0, Math.max(0, sentence.search(alone)))
			.split(/\s+/)
			.slice(-4)
			.join(" ");
	return sentences.some((sentence) => REQUEST.test(leadsUp(sentence))) ? "asks" : "mentions";
}
