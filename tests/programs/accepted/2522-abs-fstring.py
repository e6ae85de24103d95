a = int(input().strip())
for x in range(-a + 1, a):
  gap = abs(x)
  print(f"{' ' * gap}{'*' * (a - gap)}")
