import { plainText } from "@pi-bellows/extension-kit/text";

/** HTML that is safe as it is. Only the `html` tag makes it. */
export interface Markup {
	source: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
	if (content === false || content === undefined) return "";
	if (typeof content === "number") return String(Math.round(content * 10) / 10);
	if (typeof content === "string") return plainText(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
	return "source" in content ? content.source : content.map(sourceOf).join("");
}

/** A template in which every string is text. */
export const html = (parts: TemplateStringsArray, ...contents: Content[]): Markup => ({
	source: String.raw({ raw: parts }, ...contents.map(sourceOf)),
});
