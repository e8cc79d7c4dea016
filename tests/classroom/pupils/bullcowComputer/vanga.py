from itertools import permutations
import random
v = ["".join(p) for p in permutations("0123456789", 4)]
def bk(a, b):
    x = sum(i == j for i, j in zip(a, b))
    return x, len(set(a) & set(b)) - x
print("🔮 Я Ванга. Задумай 4 разные цифры")
while v:
    g = v[0]
    print(random.choice(["Вижу...", "Может,", "Чую, это"]), g, f"(вариантов в запасе: {len(v)})")
    b = int(input("Быков? "))
    if b == 4:
        print("Я же говорила! Угадала!"); break
    k = int(input("Коров? "))
    v = [x for x in v if bk(x, g) == (b, k)]
else:
    print("Ты где-то наврал, такого числа нет")
