import { EXIT, type SetupDialog, SetupStop } from "./dialog.ts";

/** Whether a URL names Fornace's production, as it is written or as it would be resolved. */
export const isProduction = (url: string): boolean =>
	/llm\.fornace\.net|fornace-llm/i.test(`${url} ${URL.parse(url)?.href}`);

export async function guardProduction(url: string, allowed: boolean | undefined, dialog: SetupDialog): Promise<void> {
	if (!isProduction(url)) return;
	const what = `${url} is a Fornace production host`;
	if (!allowed)
		throw new SetupStop(EXIT.production, `${what}, so setup did not connect. --allow-prod lifts this block.`);
	const answer = await dialog.ask(`${what}. Type PROCEED to connect to it.`);
	if (answer?.trim() !== "PROCEED") throw new SetupStop(EXIT.production, `${what}, and the answer was not PROCEED.`);
}
