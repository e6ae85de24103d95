let n = parseInt(require("fs").readFileSync("/dev/stdin", "utf8"));
let next = 1;
let out = [];

for (let r = 1; r <= n; r++) {
    let row = [];
    while (row.length < n) row.push(next++);
    // every second row is in descending order
    if (r % 2 === 0) {
        row.sort().reverse();
    }
    out.push(row.map(x => String(x).padStart(4)).join(""));
}
console.log(out.join("\n"));
