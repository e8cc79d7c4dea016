const DEPTH: u32 = 8;
#[derive(Clone, Copy)]
struct K { a: [i32; 14], who: usize, end: bool }
impl K {
    fn play(mut self, pit: usize) -> K {
        let home = self.who * 7 + 6;
        let mut i = self.who * 7 + pit;
        for _ in 0..std::mem::take(&mut self.a[i]) {
            i = (i + 1) % 14;
            if i == 19 - home { i = (i + 1) % 14; }
            self.a[i] += 1;
        }
        if i != home {
            if i / 7 == self.who && self.a[i] == 1 && self.a[12 - i] > 0 {
                self.a[home] += self.a[12 - i] + 1;
                self.a[i] = 0;
                self.a[12 - i] = 0;
            }
            self.who ^= 1;
        }
        if self.a[..6] == [0; 6] || self.a[7..13] == [0; 6] {
            let s: i32 = self.a[..7].iter().sum();
            self.a = [0; 14];
            self.a[6] = s;
            self.a[13] = 72 - s;
            self.end = true;
        }
        self
    }
    fn eval(self, d: u32, mut lo: i32, mut hi: i32) -> i32 {
        if self.end || d == 0 { return self.a[13] - self.a[6]; }
        for p in (0..6).rev() {
            if self.a[self.who * 7 + p] == 0 || lo >= hi { continue; }
            let v = self.play(p).eval(d - 1, lo, hi);
            if self.who == 1 { lo = lo.max(v) } else { hi = hi.min(v) }
        }
        if self.who == 1 { lo } else { hi }
    }
    fn show(&self) {
        print!("   |");
        for i in (7..13).rev() { print!("{:2}|", self.a[i]); }
        print!("\n{:2} |-----------------| {}\n   |", self.a[13], self.a[6]);
        for i in 0..6 { print!("{:2}|", self.a[i]); }
        println!("\n");
    }
}
fn main() {
    let mut k = K { a: [6, 6, 6, 6, 6, 6, 0, 6, 6, 6, 6, 6, 6, 0], who: 0, end: false };
    let mut n = 1;
    k.show();
    while !k.end {
        let p = if k.who == 0 {
            println!("Ход #{n}. Выбери лунку от 1 до 6");
            let mut s = String::new();
            if std::io::stdin().read_line(&mut s).unwrap() == 0 { return; }
            match s.trim().parse::<usize>() {
                Ok(v) if v >= 1 && v <= 6 && k.a[v - 1] > 0 => v - 1,
                _ => { println!("Так нельзя"); continue; }
            }
        } else {
            let p = (0..6).filter(|p| k.a[7 + p] > 0).min_by_key(|&p| -k.play(p).eval(DEPTH, -100, 100)).unwrap();
            println!("Ход #{n}. Компьютер выбрал лунку {}", p + 1);
            p
        };
        k = k.play(p);
        k.show();
        n += 1;
    }
    println!("{}", if k.a[6] > 36 { "Победил игрок" } else if k.a[6] < 36 { "Победил компьютер" } else { "Ничья" });
}
