function solution(n) {
    if (n == 3) {
        return ["  *  ", " * * ", "*****"];
    }
    const before = solution(n / 2);
    const margin = " ".repeat(n / 2);
    const head = before.map((v) => margin + v + margin);
    const legs = before.map((v) => v + " " + v);
    return head.concat(legs);
}

const input = require("fs").readFileSync("/dev/stdin").toString().trim();
console.log(solution(Number(input)).join("\n"));
