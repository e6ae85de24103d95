n = int(input())
line = ""
i = 1
while i <= n:
  for a in range(n - i):
    line += " "
  for b in range(i):
    line += "* "
  print(line)
  i = i + 1
