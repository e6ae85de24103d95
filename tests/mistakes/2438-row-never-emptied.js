const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().split('\n');
const count = Number(input[0]);

let star = '';
for (let i = 1; i <= count; i++) {
  for (let j = 0; j < i; j++) {
    star += '*';
  }
  console.log(star);
}
