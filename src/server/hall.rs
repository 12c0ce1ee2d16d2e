//! The hall holds a room for each game that has been opened, and seats people by their tokens.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::campaign_seats::CampaignSeat;
use super::company::Company;
use super::limits::Rates;
use super::room::Room;
use super::seats::Seated;
use super::{Door, Failure, campaigns, off_thread};
use crate::bots::Bot;
use crate::game::{Referee, Setup};
use crate::store::{Database, Seat, StoreError, Venue, seats_at, seats_for, unguessable};

/// A room that nobody is connected to, or has asked for in this long, is put away.
const IDLE: Duration = Duration::from_secs(20);

pub struct Hall {
    pub door: Door,
    pub database: Arc<Database>,
    pub rates: Rates,
    open: Mutex<Open>,
}

/// What is in memory. The database has it all too.
#[derive(Default)]
struct Open {
    /// By game, with when each was last asked for.
    rooms: HashMap<String, (Arc<Room>, Instant)>,
    /// The game of each token that has been used.
    games: HashMap<String, String>,
    /// By campaign.
    camps: HashMap<String, Arc<Company>>,
}

impl Open {
    fn room(&mut self, id: &str) -> Option<Arc<Room>> {
        let (room, asked_for) = self.rooms.get_mut(id)?;
        *asked_for = Instant::now();
        Some(Arc::clone(room))
    }
}

impl Hall {
    pub fn new(door: Door, database: Database) -> Self {
        let (rates, open) = Default::default();
        Self { door, database: Arc::new(database), rates, open }
    }

    /// Stores a new game, and gives its id.
    pub fn start(&self, setup: Setup, commanders: Vec<String>) -> Result<String, Failure> {
        self.start_with(setup, commanders, |id, game, seats| self.database.create(id, game, seats))
    }

    /// For a game that must be stored together with something else.
    pub fn start_with(
        &self,
        setup: Setup,
        commanders: Vec<String>,
        store: impl FnOnce(&str, &Referee, &[Seat]) -> Result<(), StoreError>,
    ) -> Result<String, Failure> {
        let commanders = Bot::commanders(&commanders, &setup)?;
        let seats = seats_at(&setup.field, &commanders);
        let id = unguessable();
        store(&id, &Referee::start(setup, rand::random(), commanders), &seats)?;
        self.room(&id)?;
        Ok(id)
    }

    /// The seat, if its room is in memory and it has been used before. This never waits.
    pub fn open_seat(&self, token: &str) -> Option<Seated> {
        let mut open = self.open.lock();
        let game = open.games.get(token)?.clone();
        Seated::at(open.room(&game)?, token)
    }

    pub fn seat(&self, token: &str) -> Result<Seated, Failure> {
        let game = self.database.venue_of(Venue::Game, token)?.ok_or_else(Failure::no_seat)?;
        let seat = Seated::at(self.room(&game)?, token).ok_or_else(Failure::no_seat)?;
        self.open.lock().games.insert(token.into(), game);
        Ok(seat)
    }

    pub fn campaign_seat(&self, token: &str) -> Result<CampaignSeat, Failure> {
        let campaign = self.database.venue_of(Venue::Campaign, token)?;
        let campaign = campaign.ok_or_else(Failure::no_seat)?;
        let company = self.camp(&campaign)?;
        let sides = company.sides_of(token).ok_or_else(Failure::no_seat)?;
        Ok(CampaignSeat { campaign, company, token: token.into(), sides })
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        let existed = self.database.delete(id)?;
        self.close(id);
        existed.then_some(()).ok_or_else(|| Failure::not_found("game"))
    }

    /// Forgets a game or a campaign that has been deleted, and sends its company away.
    pub fn close(&self, id: &str) {
        let mut open = self.open.lock();
        let room = open.rooms.remove(id).map(|(room, _)| Arc::clone(&room.company));
        room.or(open.camps.remove(id)).inspect(|company| company.reseat(Vec::new()));
    }

    pub fn room(&self, id: &str) -> Result<Arc<Room>, Failure> {
        let open = self.open.lock().room(id);
        let room = match open {
            Some(room) => room,
            // Loading is slow, so it holds no lock. Of two who load at once, the first in is kept.
            None => {
                let loaded =
                    (Arc::new(Room::open(id, Arc::clone(&self.database))?), Instant::now());
                Arc::clone(&self.open.lock().rooms.entry(id.into()).or_insert(loaded).0)
            }
        };
        room.wake_computer();
        Ok(room)
    }

    /// A campaign's company. Its seats are made when they are first wanted.
    pub fn camp(&self, id: &str) -> Result<Arc<Company>, Failure> {
        if let Some(company) = self.open_camp(id) {
            return Ok(company);
        }
        let _alone = campaigns::CHANGING.lock();
        let mut seats = self.database.seats(Venue::Campaign, id)?;
        if seats.is_empty() {
            let kept = campaigns::load(self, id)?;
            seats = seats_for(&kept.campaign.commanders());
            self.database.reseat_campaign(&kept, &seats)?;
        }
        Ok(Arc::clone(self.open.lock().camps.entry(id.into()).or_insert(Company::new(seats))))
    }

    pub fn open_camp(&self, id: &str) -> Option<Arc<Company>> {
        self.open.lock().camps.get(id).cloned()
    }

    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(IDLE / 4).await;
            let hall = Arc::clone(&self);
            off_thread(move || Ok(hall.tidy(Instant::now()))).await.ok();
        }
    }

    /// Gives the number of rooms that stay. A socket, a request or the computer keeps one in use.
    pub fn tidy(&self, now: Instant) -> usize {
        self.rates.forget_the_quiet(now);
        let mut open = self.open.lock();
        let Open { rooms, games, camps } = &mut *open;
        let idle =
            rooms.extract_if(|_, (room, at)| Arc::strong_count(room) == 1 && *at + IDLE < now);
        // They are freed after the lock is.
        let _idle: Vec<_> = idle.collect();
        games.retain(|_, game| rooms.contains_key(game));
        camps.retain(|_, company| Arc::strong_count(company) > 1);
        let staying = rooms.len();
        drop(open);
        staying
    }
}
