def nemo(n):
    if n == 1:
        print("*")
        return
    w = 4*n-3
    print("*"*w)
    print("*" + " "*(w-2) + "*")
    print("* ", end="")
    nemo(n-1)
    print(" *")
    print("*" + " "*(w-2) + "*")
    print("*"*w)

nemo(int(input()))
