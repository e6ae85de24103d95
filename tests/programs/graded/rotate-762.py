N = int(input())
nums = list(range(1, N+1))

for _ in range(N):
    nums.append(nums.pop(0))
    print(*nums, sep=", ")
