const N = Number(require('fs').readFileSync('/dev/stdin').toString());

let stars = '';
for (let i = 0; i < N; i++) {
  stars += '*';
  console.log(stars.padEnd(N));
}
