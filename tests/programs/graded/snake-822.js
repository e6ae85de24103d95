const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

rl.on('line', (line) => {
  const n = Number(line);
  let next = 1;
  for (let i = 0; i < n; i++) {
    const row = [];
    while (row.length < n) row.push(next++);
    if (i % 2 === 1) row.sort().reverse();
    console.log(row.map((v) => String(v).padStart(3)).join(''));
  }
  rl.close();
});
