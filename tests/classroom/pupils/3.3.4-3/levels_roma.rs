use text_io::read;

fn bot(n: u32, level: u32) -> u32 {
    let p = match level {
        1 => 0.8,
        2 => 0.25,
        _ => 0.0,
    };
    if rand::random::<f64>() < p {
        return rand::random::<u32>() % n.min(3) + 1;
    }
    if n % 4 == 1 { 1 } else { (n - 1) % 4 }
}

fn main() {
    println!("Выберите уровень: 1 лёгкий, 2 средний, 3 сложный");
    let mut level: u32 = read!();
    while level < 1 || level > 3 {
        println!("Такого уровня нет, введите снова");
        level = read!();
    }
    let mut n: u32 = 23;
    println!("В кучке {} спички", n);
    loop {
        println!("Сколько возьмёте?");
        let k: u32 = read!();
        if k == 0 || k > n.min(3) {
            println!("Недопустимый ход");
            continue;
        }
        n -= k;
        println!("Игрок взял {}, в кучке {}", k, n);
        if n == 0 {
            println!("Выиграл компьютер");
            break;
        }
        let k = bot(n, level);
        n -= k;
        println!("Компьютер взял {}, в кучке {}", k, n);
        if n == 0 {
            println!("Выиграл игрок");
            break;
        }
    }
}
