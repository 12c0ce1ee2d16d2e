//! The messages for one device. At most one waits to be sent, so a slow reader gets fewer, larger ones.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::Failure;
use super::threads::UPDATES;

pub type Written = Result<String, Failure>;

pub struct Feed {
    /// Writes a message with all that is new since its last. It may wait for the game.
    news: Mutex<Box<dyn FnMut() -> Written + Send>>,
    /// Held only for a moment, so the request threads may take it.
    outbox: Mutex<Outbox>,
    woken: Notify,
}

struct Outbox {
    unsent: Option<Written>,
    /// Something has changed since the last message was begun.
    is_behind: bool,
}

impl Feed {
    /// Its first message is due at once.
    pub fn new(news: impl FnMut() -> Written + Send + 'static) -> Arc<Self> {
        let outbox = Mutex::new(Outbox { unsent: None, is_behind: true });
        Arc::new(Self { news: Mutex::new(Box::new(news)), outbox, woken: Notify::new() })
    }

    /// Notes a change, and leaves the writing of it to `next`.
    pub fn announce(&self) {
        self.outbox.lock().is_behind = true;
        self.woken.notify_one();
    }

    /// Notes a change, and writes of it on this thread. That spares two changes of thread, which
    /// cost more than the writing does.
    pub fn deliver(&self) {
        self.outbox.lock().is_behind = true;
        self.catch_up();
    }

    /// Nothing is lost if this is cancelled.
    pub async fn next(self: &Arc<Self>) -> Written {
        loop {
            let (unsent, is_behind) = {
                let mut outbox = self.outbox.lock();
                (outbox.unsent.take(), outbox.is_behind)
            };
            match unsent {
                Some(written) => return written,
                None if is_behind => {
                    let feed = Arc::clone(self);
                    let catch_up = move || {
                        feed.catch_up();
                        Ok(())
                    };
                    UPDATES.run(catch_up).await?;
                }
                None => self.woken.notified().await,
            }
        }
    }

    fn catch_up(&self) {
        let mut news = self.news.lock();
        let mut outbox = self.outbox.lock();
        if outbox.unsent.is_some() || !std::mem::take(&mut outbox.is_behind) {
            return;
        }
        drop(outbox);
        // A panic fails this device, and not the action that it was to be told of.
        let written = catch_unwind(AssertUnwindSafe(&mut *news))
            .unwrap_or_else(|_| Err(Failure::fault("an update could not be written")));
        self.outbox.lock().unsent = Some(written);
        self.woken.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use futures_util::FutureExt;

    use super::*;

    /// Each message is the count as it stood.
    fn counting() -> (Arc<Feed>, Arc<AtomicUsize>) {
        let count = Arc::new(AtomicUsize::new(0));
        let seen = Arc::clone(&count);
        (Feed::new(move || Ok(seen.load(SeqCst).to_string())), count)
    }

    #[tokio::test]
    async fn a_slow_reader_gets_the_first_change_and_then_all_the_rest_in_one() {
        let (feed, count) = counting();
        for _ in 0..5 {
            count.fetch_add(1, SeqCst);
            feed.deliver();
        }
        assert_eq!([feed.next().await.unwrap(), feed.next().await.unwrap()], ["1", "5"]);
        assert!(feed.next().now_or_never().is_none());
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn the_last_of_a_rush_of_changes_is_always_heard_and_none_out_of_order() {
        for tell in [Feed::announce, Feed::deliver] {
            let (feed, count) = counting();
            let teller = Arc::clone(&feed);
            std::thread::spawn(move || {
                for _ in 0..20_000 {
                    count.fetch_add(1, SeqCst);
                    tell(&teller);
                }
            });
            let mut heard = vec![0];
            while heard.last() != Some(&20_000) {
                heard.push(feed.next().await.unwrap().parse().unwrap());
            }
            assert!(heard.is_sorted());
        }
    }

    #[tokio::test]
    async fn a_panic_in_the_writing_fails_the_device_and_not_whoever_made_the_change() {
        let feed = Feed::new(|| panic!("a fault in the rules"));
        feed.deliver();
        assert_eq!(feed.next().await.unwrap_err().refusal.code, "fault");
    }
}
