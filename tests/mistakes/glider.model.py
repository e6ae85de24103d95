n = int(input())
for i in list(range(n))+list(range(n-2,-1,-1)):
    c=chr(65+i)
    print(" "*(n-1-i)+c+(" "*(2*i-1)+c if i else ""))
