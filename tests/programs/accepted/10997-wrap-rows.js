"use strict";
const n = Number(require("fs").readFileSync(0).toString().trim());

function snail(k) {
	if (k === 1) return ["*", "*", "*"];
	const w = 4 * k - 3;
	const rows = ["*".repeat(w), "*".padEnd(w)];
	snail(k - 1).forEach(function (inner, idx) {
		if (idx === 0) rows.push("* " + inner + "**");
		else rows.push("* " + inner + " *");
	});
	rows.push("*" + " ".repeat(w - 2) + "*");
	rows.push("*".repeat(w));
	return rows;
}

if (n === 1) {
	console.log("*");
} else {
	let out = "";
	for (const row of snail(n)) out += row.trimEnd() + "\n";
	process.stdout.write(out);
}
