//! Runs rules and storage off the request threads, and keeps a rush of work from taking a thread apiece.

use tokio::sync::Semaphore;

use super::Failure;

/// The longest question about odds takes seconds, so few are worked at once, and games keep their threads.
pub static ODDS: Crew = Crew::of(2);
/// Most of these threads wait together for one write to the disk, so there are more than there are cores.
pub static ACTIONS: Crew = Crew::of(64);
/// Starting a game is the work of many actions, and a rush of them should not hold up games in play.
pub static STARTS: Crew = Crew::of(2);
/// Apart from actions, so that the news of one is not queued behind the next thousand.
pub static UPDATES: Crew = Crew::of(32);

/// A panic there fails only its own request.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(work).await.map_err(Failure::fault)?
}

/// So many threads for one sort of work. Hundreds would spend the cores on switching between them,
/// and a server that had once fallen behind would stay there.
pub struct Crew(Semaphore);

impl Crew {
    const fn of(threads: usize) -> Self {
        Self(Semaphore::const_new(threads))
    }

    /// Work is begun in the order that it came.
    pub async fn run<T: Send + 'static>(
        &'static self,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let turn = self.0.acquire().await.map_err(Failure::fault)?;
        off_thread(move || {
            // The work goes on even if its request is dropped, so the turn goes with it.
            let _turn = turn;
            work()
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_crew_does_all_its_work_on_no_more_threads_than_it_has_even_after_panics() {
        static CREW: Crew = Crew::of(3);
        static BUSY: AtomicUsize = AtomicUsize::new(0);
        for _ in 0..3 {
            assert!(CREW.run::<()>(|| panic!("a fault in the rules")).await.is_err());
        }
        let count_the_busy = || {
            let busy = BUSY.fetch_add(1, SeqCst) + 1;
            std::thread::sleep(std::time::Duration::from_millis(2));
            BUSY.fetch_sub(1, SeqCst);
            Ok(busy)
        };
        let counts = join_all((0..40).map(|_| CREW.run(count_the_busy))).await;
        assert!(counts.into_iter().all(|busy| busy.is_ok_and(|busy| busy <= 3)));
    }
}
