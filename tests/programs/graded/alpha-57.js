const n = Number(require('fs').readFileSync(0, 'utf8'));
const abc = ['A','B','C','D','E','F','G','H','I','J','K','L','M'];

for (let i = 0; i < n; i++) {
  let text = '';
  for (let s = 1; s < n - i; s++) {
    text = text + ' ';
  }
  for (let j = 0; j <= i; j++) {
    text = text + abc[i];
  }
  // now go backwards??
  // text = text + text.reverse()
  console.log(text);
}
