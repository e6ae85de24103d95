def odd_line(n):
    s = ''
    for i in range(n):
        s = s + '* '
    return s

def even_line(n):
    s = ''
    for i in range(n):
        s = s + ' *'
    return s

n = int(input())
if n == 1:
    print('*')
else:
    for i in range(1, n+1):
        if i % 2 == 1:
            print(odd_line(n))
        else:
            print(even_line(n))
