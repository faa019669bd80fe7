/** Gives way to the next engine. The message is the reason that the user reads. */
export class Decline extends Error {}
