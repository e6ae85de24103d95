const input = require("fs").readFileSync(0).toString();
const n = parseInt(input);
let arr = [];
for (let i = 1; i <= n; i++) {
  arr.push(i);
}
for (let i = 0; i < n; i++) {
  console.log(arr.join(", "));
  arr.unshift(arr.pop());
}
