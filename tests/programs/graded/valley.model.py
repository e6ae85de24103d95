# Row i: 1..i, then 2(N-i) dashes, then i..1; only each number's last digit.
n = int(input())
for i in range(1, n + 1):
    left = "".join(str(j % 10) for j in range(1, i + 1))
    print(left + "-" * (2 * (n - i)) + left[::-1])
