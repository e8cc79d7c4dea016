use std::io::stdin;
type P = (i32, i32);
const LEN: [i32; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
struct Rng(u64);
impl Rng {
    fn get(&mut self, n: usize) -> i32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(12345);
        ((self.0 >> 33) % n as u64) as i32
    }
}
#[derive(Default)]
struct Sea { ships: Vec<Vec<P>>, shots: Vec<P> }
fn inside(p: P) -> bool { p.0 > 0 && p.1 > 0 && p.0 < 11 && p.1 < 11 }
impl Sea {
    fn add(&mut self, p: P, n: i32, v: bool) -> bool {
        let s: Vec<P> = (0..n).map(|i| if v { (p.0, p.1 + i) } else { (p.0 + i, p.1) }).collect();
        for a in &s {
            if !inside(*a) || self.ships.concat().iter().any(|b| (a.0 - b.0).abs() < 2 && (a.1 - b.1).abs() < 2) { return false; }
        }
        self.ships.push(s);
        true
    }
    fn longest(&self) -> i32 {
        self.ships.iter().filter(|s| s.iter().any(|c| !self.shots.contains(c))).map(|s| s.len() as i32).max().unwrap_or(0)
    }
    fn shoot(&mut self, p: P) -> u8 {
        let again = self.shots.contains(&p);
        self.shots.push(p);
        for s in self.ships.clone() {
            if !again && s.contains(&p) {
                if s.iter().any(|c| !self.shots.contains(c)) { println!("Hit!"); return 1; }
                for c in s { for i in 0..9 { self.shots.push((c.0 + i % 3 - 1, c.1 + i / 3 - 1)); } }
                println!("Sunk!");
                return 2;
            }
        }
        println!("Miss...");
        0
    }
    fn draw(&self, open: bool) {
        println!("{}\n   1 2 3 4 5 6 7 8 9 10", if open { "YOUR SEA" } else { "ENEMY SEA" });
        let all = self.ships.concat();
        for y in 1..11 {
            print!("{:2}", y);
            for x in 1..11 {
                print!(" {}", match (all.contains(&(x, y)), self.shots.contains(&(x, y))) {
                    (true, true) => 'X', (false, true) => 'o', (true, false) if open => '#', _ => '.' });
            }
            println!();
        }
    }
}
fn read() -> (P, bool) {
    let mut s = String::new();
    if stdin().read_line(&mut s).unwrap() == 0 { std::process::exit(0); }
    let n: Vec<i32> = s.split_whitespace().filter_map(|t| t.parse().ok()).collect();
    (if n.len() == 2 { (n[0], n[1]) } else { (0, 0) }, s.contains('v'))
}
fn main() {
    let mut g = Rng(std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64);
    let (mut you, mut pc) = (Sea::default(), Sea::default());
    for n in LEN {
        while !pc.add((g.get(10) + 1, g.get(10) + 1), n, g.get(2) == 0) {}
        loop {
            println!("Ship of size {} (column row{}):", n, if n > 1 { " v/h" } else { "" });
            let (p, v) = read();
            if you.add(p, n, v) { break; }
            println!("Bad place, try again");
        }
    }
    let mut hits: Vec<P> = vec![];
    loop {
        loop {
            let c: Vec<P> = (0..100).map(|i| (i % 10 + 1, i / 10 + 1)).filter(|p| !you.shots.contains(p)).filter(|p| {
                if hits.is_empty() { (p.0 + p.1 - 2) % you.longest() == 0 }
                else { hits.iter().any(|h| (h.0 - p.0).abs() + (h.1 - p.1).abs() == 1) && hits.iter().all(|h| h.0 == p.0 || h.1 == p.1) }
            }).collect();
            let p = c[g.get(c.len()) as usize];
            println!("PC shoots at ({}, {})", p.0, p.1);
            match you.shoot(p) { 0 => break, 1 => hits.push(p), _ => hits.clear() }
            if you.longest() == 0 { println!("You lose. GG"); return; }
        }
        you.draw(true);
        loop {
            pc.draw(false);
            println!("Your shot:");
            let (p, _) = read();
            if !inside(p) { println!("Wrong cell"); continue; }
            if pc.shoot(p) == 0 { break; }
            if pc.longest() == 0 { println!("You win! GG"); return; }
        }
    }
}
