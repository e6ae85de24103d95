const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim();

for (let i = 0; i < input; i++) {
  let line = '';
  for (let j = 0; j < input + i; j++) {
    if (j < input - 1 - i) {
      line += ' ';
    } else {
      line += '*';
    }
  }
  console.log(line);
}
