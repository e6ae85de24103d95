const n = +require('fs').readFileSync(0, 'utf-8');
const abc = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

let word = 'A';
for (let i = 1; i <= n; i++) {
    console.log(' '.repeat(n - i) + word);
    word = abc[i] + word + abc[i];
}
