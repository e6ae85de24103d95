def beam(k):
    print("+--" * k + "+")

def post(k):
    print("| " * k + "|")

k = int(input())
for _ in range(k):
    print(beam(k))
    print(post(k))
print(beam(k))
