import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { errorMessage } from "./format.ts";

/** A file's settings, or an error that names the file, the key and what is accepted. */
export type ConfigResult<Value> =
	{ value: Value; exists: boolean; error?: undefined } | { error: string; value?: undefined };

export interface ConfigFile<Value> {
	path: string;
	/** The current settings; the same object until the file changes. A missing or blank file reads as `{}`. */
	read(): ConfigResult<Value>;
	/** The current settings. Throws the error if the file is invalid. */
	settings(): Value;
	/** A reader that gives `undefined` while the file is invalid, and reports each invalid edit once. */
	watch(onError: (error: string) => void): () => Value | undefined;
	/** Changes the file's JSON atomically. Throws, and writes nothing, if it is invalid before or after. */
	update(change: (json: Record<string, unknown>) => void): void;
}

const MAX_CONFIG_BYTES = 1024 * 1024;

function readJson(path: string): unknown {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats) return {};
	if (!stats.isFile() || stats.size > MAX_CONFIG_BYTES) throw new Error("it must be a file of at most 1 MiB");
	const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
	try {
		return text.trim() ? JSON.parse(text) : {};
	} catch (error) {
		// The parser quotes the text around the fault, which can hold a key.
		const [fault] = /^Unexpected (token '.'|end)|line \d+ column \d+/.exec(errorMessage(error)) ?? [];
		throw new Error(`it is not valid JSON${fault ? ` (${fault.replace("U", "u")})` : ""}`);
	}
}

function validate<Value>(schema: z.ZodMiniType<Value>, json: unknown): Value {
	const parsed = z.safeParse(schema, json, { error: english().localeError });
	if (parsed.success) return parsed.data;
	const shape = (schema as { shape?: object }).shape;
	const problems = parsed.error.issues.slice(0, 5).map((issue) => {
		if (issue.path.length > 0) return `"${issue.path.join(".")}": ${issue.message}`;
		const known = issue.code === "unrecognized_keys" && shape;
		return known ? `${issue.message} (accepted: ${Object.keys(shape).join(", ")})` : issue.message;
	});
	throw new Error(problems.join("; "));
}

function fingerprint(path: string): string | undefined {
	const stats = statSync(path, { throwIfNoEntry: false });
	return stats && `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
}

/** Replaces a file in one step, keeping its permissions and any link to it. A new file is private. */
export function writeFileAtomically(path: string, text: string): void {
	const target = existsSync(path) ? realpathSync(path) : path;
	const temporary = `${target}.${process.pid}.tmp`;
	mkdirSync(dirname(target), { recursive: true });
	writeFileSync(temporary, text, { mode: statSync(target, { throwIfNoEntry: false })?.mode ?? 0o600 });
	renameSync(temporary, target);
}

/** A JSON settings file that is read again whenever it changes. */
export function configFile<Value>(path: string, schema: z.ZodMiniType<Value>): ConfigFile<Value> {
	let cached: { seen: string | undefined; result: ConfigResult<Value> } | undefined;
	const describe = (error: unknown) => `${path}: ${errorMessage(error)}`;
	return {
		path,
		read() {
			let seen: string | undefined;
			try {
				seen = fingerprint(path);
				if (cached && cached.seen === seen) return cached.result;
				cached = { seen, result: { value: validate(schema, readJson(path)), exists: seen !== undefined } };
			} catch (error) {
				cached = { seen: seen ?? "unreadable", result: { error: describe(error) } };
			}
			return cached.result;
		},
		settings() {
			const result = this.read();
			if (result.error !== undefined) throw new Error(result.error);
			return result.value;
		},
		watch(onError) {
			let reported: string | undefined;
			return () => {
				const { value, error } = this.read();
				if (error !== undefined && error !== reported) onError(error);
				reported = error;
				return value;
			};
		},
		update(change) {
			try {
				const json = readJson(path) as Record<string, unknown>;
				validate(schema, json);
				change(json);
				validate(schema, json);
				writeFileAtomically(path, `${JSON.stringify(json, null, 2)}\n`);
			} catch (error) {
				throw new Error(describe(error), { cause: error });
			}
		},
	};
}
