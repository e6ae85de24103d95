const data = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
const total = parseInt(data[0]);

let prev = [1];
console.log("1");
for (let r = 2; r <= total; r++) {
    let cur = [1];
    for (let k = 1; k < prev.length - 1; k++) {
        cur.push(prev[k - 1] + prev[k]);
    }
    cur.push(1);
    console.log(cur.join());
    prev = cur;
}
