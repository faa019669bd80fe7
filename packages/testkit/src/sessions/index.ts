export { IMAGE, SessionBuilder, sessionText } from "./builder.ts";
export { filler, SCRIPTS, type Script } from "./filler.ts";
export { generateSession } from "./generate.ts";
export { Random } from "./random.ts";
