/** What a line looks like. The keywords are those of programming languages, so any human language works. */
export const SHAPE = {
	unread: 0,
	declaration: 1,
	plain: 2,
	local: 3,
	import: 4,
	control: 5,
	listing: 6,
	bare: 7,
	noise: 8,
} as const;

/** How much a line of each shape is worth as evidence. */
export const SHAPE_WEIGHTS = [0, 1.5, 1, 0.7, 0.6, 0.4, 0.4, 0.1, 0.05];

// After a line number, a search hit's location or a diff's sign.
const KEYWORD =
	/^(?:(?:[\w./-]{1,120}[:-])?\d+\w{0,2}[|:\t→-]|[+*-])?\s*(?:(import|from|use|using|#include|\} from)|(if|else|for|while|switch|case|try|catch|elif|\})|export|function|func|fn|def|class|interface|type|struct|enum|trait|impl|pub|public|private|protected|static|async|(const|let|var|val))(?!\w)/;
const SIGNATURE = /^(?:[gs]et )?\w+(?:\([^()]*\)[^(){]*\{|\??: )/;
const NOISE = /node_modules\/| dist\/|\.js\.map|sourceMappingURL|:\d\d\.\d{6}|_url"|!\[|sha\d{3}[-:]/;
const FILE_DETAILS = /^(?:[-dl][-rwx]{9}|index \w+\.\.)/;
const UNBROKEN = /(?:^|[\s"])[^\s"]{140}/;

/** Classifies a line by how it starts. */
export function shapeOf(line: string, isIndented: boolean): number {
	if (NOISE.test(line) || FILE_DETAILS.test(line) || (line.length >= 140 && UNBROKEN.test(line))) return SHAPE.noise;
	if (!/[ (=:]/.test(line)) return SHAPE.listing;
	const keyword = KEYWORD.exec(line);
	if (!keyword) return SIGNATURE.test(line) ? SHAPE.declaration : SHAPE.plain;
	if (keyword[3] && isIndented) return SHAPE.local;
	return keyword[1] ? SHAPE.import : keyword[2] ? SHAPE.control : SHAPE.declaration;
}
