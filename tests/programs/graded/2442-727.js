const fs = require('fs');
const n = fs.readFileSync(0).toString().trim();

for (let i = 0; i < n; i++) {
  let line = '';
  for (let j = 1; j <= n + i; j++) {
    if (j < n - i) line += ' ';
    else line += '*';
  }
  console.log(line);
}
