const size = parseInt(require("fs").readFileSync(0, "utf-8"));

function isHole(y, x, n) {
    if (n === 1) return false;
    if (y % 3 === 1 && x % 3 === 1) return true;
    return isHole(y / 3, x / 3, n / 3);
}

let answer = "";
for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
        answer += isHole(y, x, size) ? " " : "*";
    }
    answer += "\n";
}
process.stdout.write(answer);
