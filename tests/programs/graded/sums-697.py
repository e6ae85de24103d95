n = int(input())
expr = "1"
for k in range(1, n + 1):
    total = k * (k + 1) / 2
    print(f"{expr}={total}")
    expr += f"+{k + 1}"
