//! How much may be asked of the server, and how fast. docs/hosting.md lists these.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use parking_lot::Mutex;

use super::Failure;

/// Of a request from anyone but the host, whose routes take files.
pub const MOST_GUEST_BYTES: usize = 256 << 10;
pub const MOST_MESSAGE_BYTES: usize = 1 << 10;

/// Each has an allowance of its own, so none can use up another's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Caller {
    Host,
    Seat(String),
    Stranger(IpAddr),
}

impl Caller {
    /// Requests a second, and how many may be saved up.
    fn allowance(&self) -> (u32, u32) {
        match self {
            Self::Host | Self::Seat(_) => (200, 2_000),
            Self::Stranger(_) => (20, 200),
        }
    }
}

/// When each caller will have his whole allowance again.
#[derive(Default)]
pub struct Rates(Mutex<HashMap<Caller, Instant>>);

impl Rates {
    pub fn charge(&self, caller: Caller, now: Instant) -> Result<(), Failure> {
        let (each_second, saved) = caller.allowance();
        let price = Duration::from_secs(1) / each_second;
        let mut debts = self.0.lock();
        let paid_off = debts.entry(caller).or_insert(now);
        let later = now.max(*paid_off) + price;
        if later > now + price * saved {
            let text = format!("That is too fast: Tinwar takes {each_second} requests a second.");
            return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, "too-fast", text));
        }
        *paid_off = later;
        Ok(())
    }

    pub fn forget_the_quiet(&self, now: Instant) {
        self.0.lock().retain(|_, paid_off| *paid_off > now);
    }
}

#[test]
fn an_allowance_is_spent_alone_and_comes_back_at_its_rate() {
    let (rates, start) = (Rates::default(), Instant::now());
    let taken = |caller: &Caller, seconds| {
        let now = start + Duration::from_secs(seconds);
        rates.forget_the_quiet(now);
        (0..5_000).filter(|_| rates.charge(caller.clone(), now).is_ok()).count()
    };
    let stranger = Caller::Stranger([127, 0, 0, 1].into());
    let [green, tan] = ["green", "tan"].map(|token| Caller::Seat(token.into()));
    assert_eq!([&stranger, &green, &tan].map(|it| taken(it, 0)), [200, 2_000, 2_000]);
    assert_eq!([&stranger, &green].map(|it| taken(it, 1)), [20, 200]);
    assert_eq!(taken(&stranger, 3_600), 200);
}
