"""Work of a known length, as a learner's program does it. pace.js times it."""

for row in range(200):
    for column in range(200):
        r, c = row, column
        while r and c and (r % 3 != 1 or c % 3 != 1):
            r, c = r // 3, c // 3
        print("*" if r and c else " ", end="")
    print()
