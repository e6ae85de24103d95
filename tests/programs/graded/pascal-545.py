# 1, 11, 121, 1331 ... it is just times 11
how_many = int(input())
value = 1
for _ in range(how_many):
    for digit in str(value):
        print(digit, end=" ")
    print()
    value = value * 11
