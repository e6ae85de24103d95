const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

rl.on('line', (line) => {
  const n = line.trim();
  const height = n + n;
  for (let i = 0; i < height; i++) {
    let row = '';
    for (let j = 0; j < n; j++) {
      row += (i + j) % 2 === 0 ? '*' : ' ';
    }
    console.log(row);
  }
  rl.close();
});
