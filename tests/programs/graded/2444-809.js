const fs = require("fs");
const n = parseInt(fs.readFileSync(0, "utf8"));

const top = [];
for (let i = 1; i <= n; i++) {
    top.push(" ".repeat(n - i) + "*".repeat(i * 2 - 1));
}
const bottom = top.reverse();
console.log(top.concat(bottom).join());
