/** What a line looks like. The keywords are those of programming languages, so any human language works. */
export const SHAPE = {
	plain: 0,
	declaration: 1,
	import: 2,
	control: 3,
	listing: 4,
	noise: 5,
	bare: 6,
	local: 7,
} as const;

/** How much a line of each shape is worth as evidence. */
export const SHAPE_WEIGHTS = [1, 1.5, 0.5, 0.4, 0.4, 0.05, 0.1, 0.7];

// A line number, a search hit's location or a diff's sign.
const LEAD = /^(?:[\w./-]{0,120}?\d\w{0,2}[|:\t→-]|[+*-])\s*/;
const KEYWORD =
	/^(?:(import|from|use|using|#include|\} from)|(if|else|for|while|switch|case|try|catch|elif|\})|export|function|func|fn|def|class|interface|type|struct|enum|trait|impl|pub|public|private|protected|static|async|(const|let|var|val))(?!\w)/;
const SIGNATURE = /^(?:[gs]et )?\w+(?:\([^()]*\)[^(){]*\{|\??: )/;
const NOISE =
	/node_modules\/|dist\/\S*\.map|sourceMappingURL|\dT\d\d:\d\d:\d\d\.\d{6}|_url"|sha\d{3}[-:]|[^\s"]{140}|^[-dl][-rwx]{9}/;

/** Classifies a line by how it starts. */
export function shapeOf(line: string, isIndented: boolean): number {
	if (NOISE.test(line)) return SHAPE.noise;
	if (!line.includes(" ") && !/[(=:]/.test(line)) return SHAPE.listing;
	const keyword = KEYWORD.exec(line) ?? KEYWORD.exec(line.replace(LEAD, ""));
	if (!keyword) return SIGNATURE.test(line) ? SHAPE.declaration : SHAPE.plain;
	if (keyword[3] && isIndented) return SHAPE.local;
	return keyword[1] ? SHAPE.import : keyword[2] ? SHAPE.control : SHAPE.declaration;
}
