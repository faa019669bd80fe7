import { styleText } from "node:util";
import { plainText } from "@pi-bellows/extension-kit/text";

type Style = Parameters<typeof styleText>[0];

/** Styles text for a terminal, unless `NO_COLOR` or a pipe says otherwise. Any escape code in it is removed. */
export const styled = (style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string =>
	styleText(style, plainText(text), { stream });

/** Prints text that may come from a session or a server. */
export const print = (text: string): void => void process.stdout.write(`${plainText(text).trimEnd()}\n`);

const unicodeEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Prints exact values. The controls that JSON allows as they are, and a terminal obeys, are escaped too. */
export function printJson(value: unknown): void {
	process.stdout.write(`${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, unicodeEscape)}\n`);
}

export function tell(level: "warning" | "error", text: string): void {
	const label = styled(level === "error" ? "red" : "yellow", `${level}:`, process.stderr);
	process.stderr.write(`${label} ${plainText(text)}\n`);
}
