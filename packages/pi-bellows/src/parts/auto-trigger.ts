import { entryOf } from "../entry.ts";

export default entryOf("auto-trigger");
