const fs = require('fs');
const n = Number(fs.readFileSync(0, 'utf8').trim());

function cell(x) {
  return String(x).padEnd(4);
}

for (let r = 0; r < n; r++) {
  const low = r * n + 1;
  const high = low + n - 1;
  let text = '';
  if (r % 2 === 0) {
    for (let v = low; v <= high; v++) text += cell(v);
  } else {
    for (let v = high; v > low; v--) text += cell(v);
  }
  console.log(text);
}
