from random import randint

lvl = int(input("Сложность (1 - нуб, 2 - норм, 3 - босс): "))
shans = {1: 70, 2: 20, 3: 0}[lvl]
m = 23
print("Спичек:", m)
while m > 0:
    x = int(input("Сколько берешь? "))
    if x < 1 or x > 3 or x > m:
        print("Нельзя")
        continue
    m -= x
    print("Осталось:", m)
    if m <= 0:
        print("Ты проиграл, гг")
        break
    if randint(1, 100) <= shans:
        c = randint(1, 3)
    else:
        c = max(1, (m - 1) % 4)
    m -= c
    print("Комп берет", c)
    print("Осталось:", m)
    if m <= 0:
        print("Ты выиграл, респект")
