let n = parseInt(require("fs").readFileSync(0, "utf8"));
let arr = [];
let s = "";

for (let i = 0; i < n; i++) {
    s += "*";
    arr.push(s);
}
for (let i = n - 1; i > 0; i--) {
    arr.push(arr[i]);
}
console.log(arr.join("\n"));
