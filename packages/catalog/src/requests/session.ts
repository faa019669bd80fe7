import { hash } from "node:crypto";
import type { NoticeLevel } from "@pi-bellows/extension-kit";

export const SESSION_HEADER = "X-Mantice-Session-ID";

/** An opaque id, so that the gateway can keep a session on a backend that works. */
export const sessionHeaderOf = (sessionId: string): string =>
	`pi-${hash("sha256", `pi-mantice-session-v1\0${sessionId}`)}`;

/** What a request needs of the Pi session that it is made in. None of it throws. */
export interface RequestSession {
	id: string;
	/** Aborts when the session ends. */
	signal: AbortSignal;
	retryEnabled(): boolean;
	notify(message: string, level?: NoticeLevel): void;
	/** Shows the time left of a wait, until the returned function is called. */
	countDown(milliseconds: number): () => void;
	served(provider: string, route: string, backend: string): void;
}
