size = int(input())
nums = list(range(1, size * size + 1))

for r in range(size):
    part = nums[r * size:(r + 1) * size]
    if r % 2 == 1:
        reversed(part)
    print(*part, sep="\t")
