import { entryOf } from "../entry.ts";

export default entryOf("subagents");
