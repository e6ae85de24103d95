N = int(input())
on = True
for i in range(N):
    line = ' ' * (N-i-1)
    for j in range(2*i+1):
        if on:
            line += '*'
        else:
            line += ' '
        on = not on
    print(line)
