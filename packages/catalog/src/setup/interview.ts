import * as z from "zod/mini";
import {
	DEFAULT_GATEWAY_URL,
	DEFAULT_TOKEN_VARIABLE,
	idField,
	type SetupConfig,
	setupConfigSchema,
	urlField,
	variableField,
	variableName,
} from "./config.ts";
import { EXIT, type SetupDialog, SetupStop } from "./dialog.ts";

/** Asks for what a setup file would say. Keys are named by their variable, since a dialog shows what is typed. */
export async function interview(dialog: SetupDialog, env: NodeJS.ProcessEnv): Promise<SetupConfig> {
	/** Asks until the answer is valid. An empty one stands for `blank`, if that is given. */
	async function ask(question: string, field: z.ZodMiniType<string>, blank?: string): Promise<string> {
		for (let complaint = ""; ; ) {
			const typed = await dialog.ask(`${complaint}${question}${blank ? ` (Enter for ${blank})` : ""}`);
			if (typed === undefined) throw new SetupStop(EXIT.done, "Cancelled.");
			const answer = typed.trim() || blank;
			const fault = answer !== "" && z.safeParse(field, answer ?? "").error?.issues[0];
			if (!fault) return answer ?? "";
			complaint = `That ${fault.message}.\n`;
		}
	}
	const setVariable = variableField.check(
		z.refine((name) => Boolean(env[name]?.trim()), {
			error: ({ input }) => `is empty: set ${variableName(String(input))} before you start, or name another variable`,
		}),
	);

	const gateway = {
		base_url: await ask("The gateway's address", urlField, DEFAULT_GATEWAY_URL),
		token_env: await ask("The environment variable that holds its admin token", setVariable, DEFAULT_TOKEN_VARIABLE),
	};
	const providers = new Map<string, object>();
	const newId = idField.check(z.refine((id) => !providers.has(id), "is taken"));
	const askId = () =>
		providers.size === 0
			? ask("An id for the first provider, such as openai", newId)
			: ask("An id for another provider (Enter if there is none)", newId, "");
	for (let id = await askId(); id; id = await askId()) {
		const base_url = await ask(`The OpenAI-compatible base URL of ${id}`, urlField);
		const variable = await ask(
			`The environment variable that holds the key of ${id} (Enter if it needs none)`,
			setVariable,
			"",
		);
		providers.set(id, { id, base_url, ...(variable ? { credential_env: variable } : { auth_kind: "none" }) });
	}
	return z.parse(setupConfigSchema, { gateway, providers: [...providers.values()] });
}
