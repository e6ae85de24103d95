const rl = require('readline').createInterface({ input: process.stdin });

rl.on('line', (x) => {
  const n = parseInt(x, 10);
  let s = '';
  let count = 0;
  while (count < 2 * n - 1) {
    if (count < n) {
      s = s.concat('*');
    } else {
      // s.pop();
      s.slice(0, -1);
    }
    console.log(s);
    count++;
  }
  rl.close();
});
