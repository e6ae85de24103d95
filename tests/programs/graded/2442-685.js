var input = require("fs").readFileSync("/dev/stdin").toString();
var N = parseInt(input);
var answer = "";

for (var i = 1; i < N; i++) {
    for (var j = 0; j < N - i; j++) {
        answer += " ";
    }
    for (var k = 0; k < 2 * i + 1; k++) {
        answer += "*";
    }
    answer += "\n";
}
console.log(answer);
