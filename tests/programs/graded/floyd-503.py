n = int(input())
start = 1
for row in range(1, n + 1):
    end = start + row - 1
    nums = []
    for x in range(start, end + 1):
        nums.append(str(x))
    print("-".join(nums))
    start = end
