var fs = require('fs');
var n = Number(fs.readFileSync('/dev/stdin', 'utf8'));
var answer = '';

function getStart(row) {
  return row * (row + 1) / 2;
}

for (var i = 0; i < n; i++) {
  var start = getStart(i);
  answer += String.fromCharCode(97 + i) + ': ' + start;
  for (var j = 1; j <= i; j++) {
    answer += '/' + (start + j);
  }
  answer += '\n';
}
console.log(answer);
