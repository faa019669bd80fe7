import { stripVTControlCharacters } from "node:util";

/** Text that cannot move the cursor, change colours or reorder a terminal's line. Line breaks and tabs stay. */
export const plainText = (text: string): string =>
	stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "");

/** The same, on one line. */
export const plainLine = (text: string): string => plainText(text).replace(/\s+/g, " ").trim();
