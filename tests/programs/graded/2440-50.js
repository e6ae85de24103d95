var n = parseInt(require('fs').readFileSync('/dev/stdin', 'utf8'));

while (n > 0) {
    console.log("*" * n);
    n = n - 1;
}
