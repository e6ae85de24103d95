var n = +require('fs').readFileSync(0).toString();
var out = "";
for (var i = 1; i <= n; i++) {
  for (var a = 1; a <= i; a++) {
    out += a % 10;
  }
  out += ".".repeat(n - i) + "|" + ".".repeat(n - i);
  for (var b = i; b >= 0; b--) {
    out += b % 10;
  }
  console.log(out);
}
