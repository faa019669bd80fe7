import { alone, call, createLab, script } from "@pi-bellows/testkit";
import { fakeRtk } from "@pi-bellows/testkit/rtk";

export const BRIDGE = alone("rtk-bridge");
export const MARK = "[Condensed by RTK. For raw output, rerun with RTK_DISABLED=1 in front.]";

/** A lab with a fake RTK, or with none if `behaviour` is `null`. */
export async function rtkLab(behaviour = {}, options = {}) {
	const lab = await createLab({ ...options, files: { "src/a.txt": "alpha\n", ...options.files } });
	const rtk = fakeRtk(lab);
	if (behaviour) rtk.install(behaviour);
	/** Has the model call a tool, and returns what the model is told. */
	const use = async (pi, name, args) => {
		lab.model.respond = script(call(name, args));
		await pi.prompt("Go on");
		return lab.model.latest.last.text;
	};
	return Object.assign(lab, {
		rtk,
		use,
		bash: (pi, command) => use(pi, "bash", { command }),
		toolNames: () => lab.model.latest.tools.map(({ name }) => name),
		extension: (name, body) => lab.write(`${lab.root}/${name}.js`, `export default (pi) => { ${body} };`),
	});
}
