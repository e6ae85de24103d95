n = int(input())

border = "+---" * n + "+"
numbers = "|"
letters = "|"
for i in range(n):
    numbers += f" {i+1} |"
    letters += f" {chr(97+i)} |"

print(border)
print(numbers)
print(border)
print(letters)
print(border)
