import random
money = 100
print("КАЗИНО У НИКИТЫ. В кошельке", money, "монет")
while True:
    a = int(input("Ставка (1-6, 0 - уйти): "))
    if a == 0:
        break
    if a < 0 or a > 6:
        print("нет такой грани")
        continue
    b = random.randint(1, 6)
    if a == b:
        money += 5
        print(f"Выпало {b}. Угадал! +5")
    else:
        money -= 1
        print(f"Выпало {b}. Не угадал, -1")
    print("Баланс:", money)
print("Приходите еще!")
