const n = Number(require('fs').readFileSync(0, 'utf8'));

function flip(text) {
  return text.split('').reverse().join('');
}

var num = 0;
for (var i = 1; i <= n; i++) {
  var text = '';
  while (num < i * n) {
    num++;
    text = text + num + '\t';
  }
  if (i % 2 == 0) {
    text = flip(text);
  }
  console.log(text);
}
