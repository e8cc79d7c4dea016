from random import *
u = int(input("Уровень (1 - нуб, 2 - норм, 3 - хардкор): "))
n = 23
while True:
    print("На столе", n)
    t = int(input("Берёшь: "))
    if t < 1 or t > min(3, n):
        print("нельзя"); continue
    n -= t
    if n == 0: print("Ты проиграл"); break
    t = (n - 1) % 4 or 1
    if random() < [0.7, 0.2, 0][u - 1]: t = randint(1, 3)
    n -= t
    print("Комп берёт", t, "осталось", n)
    if n <= 0: print("Ты выиграл"); break
