const N = +require("fs").readFileSync(0, "utf8");

const top = [];
for (let i = 1; i <= N; i++) {
  top.push(" ".repeat(N - i) + "*".repeat(2 * i - 1));
}
const bottom = top.reverse().slice(1);

console.log([...top, ...bottom].join("\n"));
