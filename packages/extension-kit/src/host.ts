import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { type Bus, createBus, draftEntry, type EntryContract, readEntry, type Warn } from "@pi-bellows/contracts";
import { createNames, type Names } from "./names.ts";
import { plainText } from "./terminal-text.ts";

export type NoticeLevel = "info" | "warning" | "error";

/** What a part works with during one session. */
export interface Host extends Names {
	pi: ExtensionAPI;
	bus: Bus;
	agentDir: string;
	/** The user installed this package itself, perhaps beside the meta-package. */
	standalone: boolean;
	/** Aborts when the session ends or reloads. After that, `pi` and every `ctx` throw. */
	signal: AbortSignal;
	/** Tells the user, on stderr where there is no UI. Terminal escapes are removed. */
	notify(message: string, level?: NoticeLevel): void;
	/** Gives each distinct warning once in a session, whichever parts raise it. */
	warnOnce: Warn;
	/** Appends a versioned entry to the branch. */
	store<Data extends object>(kind: EntryContract<Data>, data: NoInfer<Data>): void;
	/** The data of an entry of this kind. A malformed or newer one is skipped with one warning. */
	read<Data>(kind: EntryContract<Data>, entry: SessionEntry): Data | undefined;
}

const WARNED = "pi-bellows:warned";

export function createHost(
	pi: ExtensionAPI,
	ctx: ExtensionContext,
	{ standalone, agentDir }: Pick<Host, "standalone" | "agentDir">,
): Host {
	const session = new AbortController();
	pi.on("session_shutdown", () => session.abort());

	const notify: Host["notify"] = (message, level = "info") => {
		if (session.signal.aborted) return;
		if (ctx.hasUI) ctx.ui.notify(plainText(message), level);
		else process.stderr.write(`${plainText(message)}\n`);
	};

	const warned = new Set<unknown>();
	pi.events.on(WARNED, (message) => void warned.add(message));
	const warnOnce: Warn = (message) => {
		if (warned.has(message) || session.signal.aborted) return;
		pi.events.emit(WARNED, message);
		notify(message, "warning");
	};

	return {
		pi,
		bus: createBus(pi.events, warnOnce),
		agentDir,
		standalone,
		signal: session.signal,
		notify,
		warnOnce,
		store: (kind, data) => pi.appendEntry(kind.customType, draftEntry(kind, data).data),
		read: (kind, entry) => readEntry(kind, entry, warnOnce),
		...createNames(pi, warnOnce),
	};
}
