size = int(input())
count = 0
for r in range(size):
    nums = []
    for c in range(size):
        count = count + 1
        nums.append(count)
    if r % 2 != 0:
        reversed(nums)
    for v in nums:
        print(str(v).rjust(4), end="")
    print()
