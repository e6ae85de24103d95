let input = require("fs").readFileSync("/dev/stdin").toString();
let num = Number(input);
let result = "";

for (let i = num; i >= 1; i--) {
    for (let j = 0; j < num - i; j++) {
        result += " ";
    }
    for (let k = 0; k < i * 2 - 1; k++) {
        result += "*";
    }
    result += "\n";
}

for (let i = 1; i <= num; i++) {
    for (let j = 0; j < i - 1; j++) {
        result += " ";
    }
    for (let k = 0; k < i * 2 - 1; k++) {
        result += "*";
    }
    result += "\n";
}

console.log(result);
