n = int(input())

def box(k, sp):
    w = 4*k-3
    print(' '*sp + '*'*w)
    for i in range(w-2):
        print(' '*sp + '*' + ' '*(w-2) + '*')
    if k > 1:
        box(k-1, sp+2)
        print(' '*sp + '*'*w)

box(n, 0)
