//! Takes the place of `std` in a pupil's program, by `--extern std`. It is the real one but for
//! stdin, pauses and the clock.

pub use ::std::*;

pub mod io {
    pub use ::std::io::*;
    use ::std::sync::{LazyLock, Mutex, MutexGuard};

    pub struct Keyboard;

    impl Read for Keyboard {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            crate::classroom::report("wait");
            crate::thread::sleep(::std::time::Duration::from_secs(2));
            ::std::io::stdin().read(buffer)
        }
    }

    pub struct Stdin;
    pub struct StdinLock<'a>(MutexGuard<'a, BufReader<Keyboard>>);

    pub fn stdin() -> Stdin {
        Stdin
    }

    impl Stdin {
        pub fn lock(&self) -> StdinLock<'static> {
            static INPUT: LazyLock<Mutex<BufReader<Keyboard>>> =
                LazyLock::new(|| Mutex::new(BufReader::new(Keyboard)));
            StdinLock(INPUT.lock().unwrap())
        }

        pub fn read_line(&self, line: &mut String) -> Result<usize> {
            self.lock().read_line(line)
        }

        pub fn lines(self) -> Lines<StdinLock<'static>> {
            self.lock().lines()
        }

        pub fn is_terminal(&self) -> bool {
            false
        }
    }

    impl Read for Stdin {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            self.lock().read(buffer)
        }
    }

    impl Read for StdinLock<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            self.0.read(buffer)
        }
    }

    impl BufRead for StdinLock<'_> {
        fn fill_buf(&mut self) -> Result<&[u8]> {
            self.0.fill_buf()
        }

        fn consume(&mut self, count: usize) {
            self.0.consume(count)
        }
    }
}

pub mod thread {
    pub use ::std::thread::*;

    pub fn sleep(pause: ::std::time::Duration) {
        crate::classroom::dealer().clock += pause;
    }
}

pub mod time {
    pub use ::std::time::*;

    pub struct SystemTime;

    impl SystemTime {
        pub const UNIX_EPOCH: ::std::time::SystemTime = UNIX_EPOCH;

        pub fn now() -> ::std::time::SystemTime {
            let mut dealer = crate::classroom::dealer();
            let step = Duration::from_nanos(dealer.mix() % 10_000_000);
            dealer.clock += step;
            UNIX_EPOCH + dealer.clock
        }
    }
}

/// What the stand-in for `rand` draws from.
pub mod classroom {
    use ::std::io::Write;
    use ::std::sync::{LazyLock, Mutex, MutexGuard};
    use ::std::time::Duration;

    const RULED_DRAWS: u64 = 8;
    const REPORTED_DRAWS: u64 = 64;

    pub struct Dealer {
        seed: u64,
        rule: i128,
        state: u64,
        draws: u64,
        seeds: Vec<u64>,
        pub(crate) clock: Duration,
    }

    pub fn dealer() -> MutexGuard<'static, Dealer> {
        static DEALER: LazyLock<Mutex<Dealer>> = LazyLock::new(|| {
            let deal = ::std::env::var("CLASSROOM_DEAL").unwrap_or("0 -2".into());
            let (seed, rule) = deal.split_once(' ').unwrap();
            let (seed, rule) = (seed.parse().unwrap(), rule.parse().unwrap());
            let clock = Duration::from_millis(1_700_000_000_000 + seed * 7_919_123);
            Mutex::new(Dealer { seed, rule, state: seed, draws: 0, seeds: Vec::new(), clock })
        });
        DEALER.lock().unwrap()
    }

    pub(crate) fn report(text: &str) {
        print!("\x1b_{text}\x07");
        let _ = ::std::io::stdout().flush();
    }

    impl Dealer {
        pub fn reseed(&mut self, seed: u64) {
            if !self.seeds.contains(&seed) {
                self.seeds.push(seed);
            }
            let index = self.seeds.iter().position(|&known| known == seed).unwrap();
            self.state = self.seed + ((index as u64) << 32);
        }

        pub(crate) fn mix(&mut self) -> u64 {
            self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        }

        /// A number below `count`. It is `raw` if the program will scale it by itself.
        pub fn deal(&mut self, count: i128, raw: bool) -> i128 {
            if let (0, Some(seed)) = (self.draws, self.seeds.last()) {
                report(&format!("seed {seed}"));
            }
            self.draws += 1;
            let mixed = if count <= 1000 { self.mix() >> 49 } else { self.mix() };
            let is_ruled = self.draws <= RULED_DRAWS && self.rule >= -1;
            let value = if is_ruled { self.rule } else { mixed.into() }.rem_euclid(count);
            if self.draws <= REPORTED_DRAWS {
                report(&format!("draw {value} {}", if raw { 0 } else { count }));
            }
            value
        }
    }
}
