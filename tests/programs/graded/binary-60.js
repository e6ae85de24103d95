let rows = Number(prompt("Number of rows"));

for (let r = 1; r <= rows; r++) {
  let output = 0;
  for (let c = 1; c <= r; c++) {
    if ((r + c) % 2 == 0) {
      output += 1;
    } else {
      output += 0;
    }
  }
  console.log(output);
}
