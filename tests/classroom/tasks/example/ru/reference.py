stones: int = 21
print("Камней:", stones)
while True:
    take: int = int(input("Ваш ход: "))
    if take < 1 or take > 4 or take > stones:
        print("Столько брать нельзя.")
        continue
    stones -= take
    print("Осталось камней:", stones)
    if stones == 0:
        print("Вы выиграли!")
        break
    take = stones % 5 or 2
    stones -= take
    print("Я беру", take)
    print("Осталось камней:", stones)
    if stones == 0:
        print("Я выиграл!")
        break
