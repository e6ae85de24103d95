n = Number(require("fs").readFileSync("/dev/stdin").toString())

function line() {
  s = "+"
  for (i = 0; i < n; i++) s += "--+"
  console.log(s)
}

function walls() {
  s = "|"
  for (i = 0; i < n; i++) s += "  |"
  console.log(s)
}

line()
for (i = 0; i < n; i++) {
  walls()
  line()
}
