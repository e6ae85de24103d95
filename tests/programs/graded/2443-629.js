const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim();

let width = input + input - 1;
let answer = '';
for (let i = 0; i < input; i++) {
  answer += ' '.repeat(i) + '*'.repeat(width) + '\n';
  width -= 2;
}
console.log(answer);
