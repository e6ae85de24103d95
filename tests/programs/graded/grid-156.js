var n = require('fs').readFileSync('/dev/stdin').toString().trim();

for (var i = 0; i < 2 * n + 1; i++) {
    var s = "";
    if (i % 2 == 0) {
        for (var j = 0; j < n; j++) s += "+--";
        s += "+";
    } else {
        for (var j = 0; j < n + 1; j++) s += "|  ";
    }
    console.log(s);
}
