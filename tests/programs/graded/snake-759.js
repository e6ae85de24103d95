const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

rl.on('line', function (line) {
  var n = Number(line);
  for (var i = 0; i < n; i++) {
    var text = '';
    for (var j = 1; j <= n; j++) {
      text += (i * n + j) + ' ';
    }
    text = text.trim();
    if (i % 2 === 1) {
      text = text.split('').reverse().join('');
    }
    console.log(text);
  }
  rl.close();
});
