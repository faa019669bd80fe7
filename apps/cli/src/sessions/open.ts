import { tell } from "../terminal/output.ts";
import { readSession, type Session } from "./read.ts";

/** Reads the named session, or else this folder's newest, and tells what could not be read. */
export async function openSession(path: string | undefined): Promise<Session> {
	const session = await readSession(path ?? (await import("./locate.ts")).newestSession());
	for (const warning of session.warnings) tell("warning", warning);
	return session;
}
