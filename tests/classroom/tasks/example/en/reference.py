stones: int = 21
print("Stones:", stones)
while True:
    take: int = int(input("Your move: "))
    if take < 1 or take > 4 or take > stones:
        print("You may not take that many.")
        continue
    stones -= take
    print("Stones left:", stones)
    if stones == 0:
        print("You win!")
        break
    take = stones % 5 or 2
    stones -= take
    print("I take", take)
    print("Stones left:", stones)
    if stones == 0:
        print("I win!")
        break
