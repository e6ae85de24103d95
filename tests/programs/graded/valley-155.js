const fs = require('fs');
const n = Number(fs.readFileSync(0, 'utf8'));

let line = '';
for (let i = 1; i <= n; i++) {
  for (let j = 1; j <= i; j++) {
    line += j % 10;
  }
  line += '.'.repeat((n - i) * 2);
  for (let j = i; j >= 1; j--) {
    line += j % 10;
  }
  console.log(line);
}
