let input = require('fs').readFileSync('/dev/stdin').toString().split('\n');
let n = Number(input[0]);
let answer = '';

function wing(i) {
    return '*'.repeat(i) + ' '.repeat(n - i) + '*'.repeat(i) + '\n';
}

for (let i = 1; i <= n; i++) {
    answer += wing(i);
}
for (let i = n - 1; i >= 1; i++) {
    answer += wing(i);
}
console.log(answer);
