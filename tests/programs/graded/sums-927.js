const input = require('fs').readFileSync('/dev/stdin').toString().split('\n');
const N = +input[0];

for (let i = 1; i <= N; i++) {
  let left = '1';
  let sum = '1';
  for (let j = 2; j <= i; j++) {
    left += '+' + i;
    sum += j;
  }
  console.log(`${left}=${sum}`);
}
