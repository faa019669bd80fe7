import { once } from "node:events";
import type { Usage } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
	digest,
	escapeTags,
	estimateTextTokens,
	fileLists,
	type Limit,
	type Notes,
	newestFiles,
	renderSections,
	type ShownFiles,
	type Span,
	visibleHistory,
} from "@pi-bellows/compaction-core";
import {
	type CompactionDetails,
	type CompactionReport,
	compactionFailed,
	type EngineOffer,
	type EngineRequest,
	engineOffers,
	type SectionOffer,
	sectionOffers,
	VERSION,
} from "@pi-bellows/contracts";
import { addUsage, errorMessage, type Host, providerError } from "@pi-bellows/extension-kit";
import { summarize, summaryModelOf } from "./summarize.ts";

export const DIGEST = "digest";
const SUMMARY = "summary";

/** One compaction's wishes. */
export interface Job {
	/** The engines to try, in order. The digest is the last resort. */
	engines: EngineOffer[];
	reason: CompactionReport["reason"];
	/** What `/compact` or `/fast session` was given. */
	focus?: string;
	signal: AbortSignal;
}

/** The text that replaces a span, and what is stored with it. */
export interface Written {
	summary: string;
	details: CompactionDetails & { version: number };
	usage?: Usage;
	skipped: CompactionReport["skipped"];
}

interface Draft {
	text: string;
	notes?: Notes;
	state?: unknown;
}

const isDigest = ({ name, run }: EngineOffer): boolean => name === DIGEST && !run;

/** In the form that Pi's own summaries end with. */
function fileBlock(tag: string, { names, omitted }: ShownFiles): string {
	const lines = omitted > 0 ? [...names, `… and ${omitted} more`] : names;
	return lines.length > 0 ? `<${tag}>\n${lines.join("\n")}\n</${tag}>` : "";
}

/** Picks the engine for each compaction, and falls back when one fails. */
export class Engines {
	/** The engines that failed. They stay out until the context is back under the limit. */
	readonly suspended = new Set<string>();
	readonly #host: Host;

	constructor(host: Host) {
		this.#host = host;
	}

	#offers(): EngineOffer[] {
		return this.#host.bus.ask(engineOffers, {}).sort((a, b) => a.name.localeCompare(b.name));
	}

	#sectionOffers(): SectionOffer[] {
		return this.#host.bus.ask(sectionOffers, {}).sort((a, b) => a.title.localeCompare(b.title));
	}

	/** Offered engines, then the digest if a package put it first, then Pi's summary. A limit may name its own. */
	automatic({ engine: named }: Limit): EngineOffer[] {
		const offers = this.#offers();
		const offered = offers.filter(({ run }) => run).sort((a, b) => Number(b.name === named) - Number(a.name === named));
		const builtIn = named === DIGEST || named === SUMMARY ? named : offers.some(isDigest) ? DIGEST : SUMMARY;
		return [...offered, { name: builtIn }].filter(({ name }) => !this.suspended.has(name));
	}

	/** For `/compact`, where the user chose to wait. Instructions ask for a summary. */
	manual(instructions: string | undefined): EngineOffer[] {
		return [...this.#offers().filter(({ run }) => run && !instructions), { name: SUMMARY }];
	}

	/** Writes the text for a span. It fails only if the job's signal aborts. */
	async write(ctx: ExtensionContext, span: Span, job: Job): Promise<Written> {
		const skipped: Written["skipped"] = [];
		const written = (engine: string, { text, notes, state }: Draft, usage?: Usage): Written => {
			const bellows = { engine, notes: notes && { version: VERSION, ...notes }, state };
			const details = { version: VERSION, ...fileLists(visibleHistory(span.entries, span.kept)), bellows };
			return { summary: text, details, usage, skipped };
		};

		for (const engine of job.engines) {
			if (isDigest(engine)) break;
			let usage: Usage | undefined;
			const spend = (more: Usage) => {
				usage = addUsage(usage, more);
			};
			ctx.ui.setStatus("pi-bellows", `compacting (${engine.name})…`);
			try {
				const draft = await (engine.run
					? this.#offered(ctx, span, job, engine.run, spend)
					: this.#summary(ctx, span, job, spend));
				return written(engine.name, draft, usage);
			} catch (error) {
				this.#host.signal.throwIfAborted();
				if (usage) this.#host.pi.appendUsage({ kind: "compaction", provider: "pi-bellows", model: engine.name, usage });
				job.signal.throwIfAborted();
				const failure = { engine: engine.name, reason: providerError(errorMessage(error)).slice(0, 300) };
				skipped.push(failure);
				this.suspended.add(engine.name);
				this.#host.bus.emit(compactionFailed, { outcome: "failed", ...failure });
			} finally {
				if (!this.#host.signal.aborted) ctx.ui.setStatus("pi-bellows", undefined);
			}
		}
		return written(DIGEST, { text: this.#digest(span, job) });
	}

	#digest({ entries, kept, digestTokens }: Span, { focus }: Job, notes?: Notes): string {
		return digest(entries, { maxTokens: digestTokens, kept, focus, sections: this.#sectionOffers(), notes }).text;
	}

	/** The sections as they stand now, in at most a third of the digest's budget. */
	#sections({ digestTokens }: Span): string {
		return renderSections(this.#sectionOffers(), digestTokens * 1.3);
	}

	#framed(span: Span, text: string, ...endings: string[]): string {
		const framed = [this.#sections(span), text.toWellFormed(), ...endings].filter(Boolean).join("\n\n");
		const tokens = estimateTextTokens(framed);
		if (tokens > span.maxTokens) throw new Error(`its text has ${tokens} tokens, and only ${span.maxTokens} fit`);
		return framed;
	}

	async #offered(
		ctx: ExtensionContext,
		span: Span,
		job: Job,
		run: NonNullable<EngineOffer["run"]>,
		spend: (usage: Usage) => void,
	): Promise<Draft> {
		const { signal } = job;
		const request: EngineRequest = {
			entries: span.entries,
			kept: span.kept,
			// Sections are asked for again after the wait, and may have grown.
			maxTokens: Math.floor(span.maxTokens - 1.2 * estimateTextTokens(this.#sections(span)) - 2),
			reason: job.reason === "agent" ? "limit" : job.reason,
			signal,
			ctx,
		};
		signal.throwIfAborted();
		// An engine that ignores the signal must not be able to hold the run.
		const result = await Promise.race([run(request), once(signal, "abort").then(() => undefined)]);
		if (result?.usage) spend(result.usage);
		signal.throwIfAborted();
		if (result && "declined" in result) throw new Error(result.declined);
		if (typeof result?.text !== "string" || !result.text.trim()) throw new Error("its text is empty");
		return { text: this.#framed(span, result.text), state: result.state };
	}

	async #summary(ctx: ExtensionContext, span: Span, job: Job, onUsage: (usage: Usage) => void): Promise<Draft> {
		const { entries, kept, digestTokens } = span;
		const request = { entries, kept, instructions: job.focus, retry: true, signal: job.signal, onUsage };
		const notes = await summarize(ctx, summaryModelOf(this.#host, ctx), request);
		if (this.#offers().some(isDigest)) return { text: this.#digest(span, job, notes), notes };
		const { readFiles, modifiedFiles } = newestFiles(visibleHistory(entries, kept), digestTokens / 5);
		const text = this.#framed(
			span,
			escapeTags(notes.text),
			fileBlock("read-files", readFiles),
			fileBlock("modified-files", modifiedFiles),
			"fast_recall searches the full history that this summary replaces.",
		);
		return { text, notes };
	}
}
