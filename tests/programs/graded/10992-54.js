const fs = require("fs");
const n = Number(fs.readFileSync("/dev/stdin", "utf-8"));
const mid = n - 1;

for (let i = 0; i < n - 1; i++) {
	let row = " ".repeat(n + i);
	row[mid - i] = "*";
	row[mid + i] = "*";
	console.log(row);
}
console.log("*".repeat(n * 2));
