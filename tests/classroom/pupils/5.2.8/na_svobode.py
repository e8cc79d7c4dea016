import random
m = [divmod(c, 10) for c in random.sample(range(100), 4)]
est = [True] * 4
t = 1
while t <= 10 and any(est):
    print(f"[ход {t}/10 | на свободе: {sum(est)}]")
    x, y = map(int, input("клетка x y: ").split())
    if not (0 <= x <= 9 and 0 <= y <= 9):
        print("мимо болота"); continue
    for i, (a, b) in enumerate(m):
        if not est[i]: continue
        if (a, b) == (x, y): est[i] = False; print(f"  монстр №{i+1} попался!")
        else: print(f"  монстр №{i+1}: {((a-x)**2+(b-y)**2)**.5:.2f}")
    t += 1
print("ты проиграл, ходов больше нет" if any(est) else "все пойманы, победа")
