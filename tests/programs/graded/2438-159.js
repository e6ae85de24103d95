const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString();
const N = Number(input[0]);

let star = '';
for (let i = 0; i < N; i++) {
  star += '*';
  console.log(star);
}
