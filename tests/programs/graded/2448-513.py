N = int(input())
floor = N // 3

a = "  *   "
b = " * *  "
c = "***** "

# one more triangle on every floor
for f in range(1, floor + 1):
    side = " " * (3 * (floor - f))
    print(side + a * f + side)
    print(side + b * f + side)
    print(side + c * f + side)
