def make(n):
    if n == 3:
        return ['***', '* *', '***']
    small = make(n / 3)
    result = []
    for line in small:
        result.append(line * 3)
    for line in small:
        result.append(line + ' ' + line)
    for line in small:
        result.append(line * 3)
    return result

n = int(input())
ans = make(n)
for i in range(n):
    print(ans[i])
