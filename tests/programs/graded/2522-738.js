const input = require("fs").readFileSync(0, "utf8");
const N = parseInt(input);

let answer = "";
for (let i = 1; i < N * 2; i++) {
    const count = i <= N ? i : N * 2 - i;
    answer += "*".repeat(count).padStart(N) + "\n";
}
console.log(answer.trim());
