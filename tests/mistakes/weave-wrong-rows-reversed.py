n = int(input())
for i in range(n):
    nums = [i * n + j + 1 for j in range(n)]
    if i % 2 == 0:
        nums = nums[::-1]
    for v in nums:
        print(f"{v:4}", end="")
    print()
