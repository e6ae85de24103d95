const size = parseInt(require('fs').readFileSync('/dev/stdin').toString());

const makeRow = (r, len) => {
  if (len === 1) return '*';
  const third = len / 3;
  const part = makeRow(r % third, third);
  if (Math.floor(r / third) === 1) {
    return part + ' '.repeat(third) + part;
  }
  return part + part + part;
};

const answer = [];
for (let r = 0; r < size; r++) {
  answer.push(makeRow(r, size));
}
console.log(answer.join('\n'));
