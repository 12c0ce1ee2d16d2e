//! One game on the server: it stores each step before anyone hears of it, and plays the computer's turns.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use serde::Serialize;
use ts_rs::TS;

use super::company::{Company, Handover};
use super::{Failure, campaign_battles};
use crate::bots::Bot;
use crate::game::{Answer, Disclosure, Pending, Record, Referee, Refusal, UndoPoint};
use crate::scenario::Play;
use crate::scenario::Word;
use crate::store::{Database, Seat, StoreError, Venue};
use crate::table::{SideId, Sides};

pub struct Room {
    pub id: String,
    /// The campaign that it is a battle of.
    pub campaign: Option<String>,
    pub company: Arc<Company>,
    database: Arc<Database>,
    game: Mutex<Game>,
}

pub struct Game {
    pub referee: Referee,
    /// An undo that waits for these sides to agree. Any other step cancels it.
    pub undo_request: Option<(UndoPoint, Sides)>,
    /// Why the computer has stopped playing. It tries again at the next request.
    pub trouble: Option<String>,
    /// The seats of its rematch, if the host has started one.
    pub rematch: Vec<Seat>,
    is_computer_thinking: bool,
}

/// What would come of asking for an undo.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum UndoOffer {
    No {
        why: Refusal,
    },
    /// It happens at once.
    Free,
    /// The other people must agree first.
    Ask {
        /// The step that it would take back. Of several seats at one screen, the latest asks.
        step: usize,
    },
}

impl Room {
    pub fn open(id: &str, database: Arc<Database>) -> Result<Self, Failure> {
        let game = Game {
            referee: load(&database, id)?,
            undo_request: None,
            trouble: None,
            rematch: Vec::new(),
            is_computer_thinking: false,
        };
        let listing = database.listings(Some(id))?.pop();
        let room = Self {
            id: id.into(),
            campaign: listing.and_then(|listing| listing.campaign),
            company: Company::new(database.seats(Venue::Game, id)?),
            database,
            game: Mutex::new(game),
        };
        // A campaign that cannot be read is no reason not to see its battles.
        room.follow_campaign().ok();
        Ok(room)
    }

    /// Ends the game with the result that its campaign has for it, if it has not ended so already.
    pub fn follow_campaign(&self) -> Result<(), Failure> {
        let Some(campaign) = &self.campaign else { return Ok(()) };
        self.play(|referee| {
            let kept = self.database.campaign(campaign).ok().flatten();
            Ok(kept.and_then(|it| campaign_battles::declaration(&it.campaign, &self.id, referee)))
        })
    }

    pub fn game(&self) -> MutexGuard<'_, Game> {
        self.game.lock()
    }

    /// A guest has opened a seat's link, so the host's screen stops playing it.
    pub fn join(&self, token: &str) -> Result<(), Failure> {
        let game = self.game();
        if let Some(seats) = self.company.joined(token) {
            self.database.reseat_game(&self.id, &game.referee.record().commanders, &seats)?;
            self.company.reseat(seats);
        }
        Ok(())
    }

    pub fn hand_over(self: &Arc<Self>, handover: &Handover) -> Result<(), Failure> {
        let mut game = self.game();
        let (mut seats, mut commanders) =
            (self.company.seats(), game.referee.record().commanders.clone());
        handover.apply(&mut seats, &mut commanders)?;
        if commanders.iter().all(|commander| commander != Record::PERSON) {
            game.referee.setup().check_for_computers()?;
        }
        self.database.reseat_game(&self.id, &commanders, &seats)?;
        game.referee.appoint(commanders);
        // The new commander was not asked, and the computer cannot be.
        game.undo_request = None;
        self.company.reseat(seats);
        drop(game);
        self.wake_computer();
        Ok(())
    }

    /// Gives a seat a new link, and so shuts out every device that has the old one.
    pub fn renew(&self, sides: &[SideId]) -> Result<(), Failure> {
        let (game, mut seats) = (self.game(), self.company.seats());
        let seat = seats.iter_mut().find(|seat| seat.sides == sides);
        seat.ok_or_else(|| Failure::not_found("seat"))?.token = crate::store::unguessable();
        self.database.reseat_game(&self.id, &game.referee.record().commanders, &seats)?;
        self.company.reseat(seats);
        Ok(())
    }

    /// Seats everyone at a rematch as they sit here, and shows each the way to it.
    pub fn lead_to(&self, rematch: &Self) -> Result<(), Failure> {
        let (here, mut there) = (self.company.seats(), rematch.company.seats());
        for seat in &mut there {
            seat.place = here.iter().find(|it| it.sides == seat.sides).unwrap_or(seat).place;
        }
        let commanders = rematch.game().referee.record().commanders.clone();
        self.database.reseat_game(&rematch.id, &commanders, &there)?;
        rematch.company.reseat(there.clone());
        self.game().rematch = there;
        self.company.announce();
        Ok(())
    }

    /// A repeat of an action that has been played succeeds, and does nothing.
    pub fn act(
        &self,
        side: SideId,
        prompt: usize,
        id: &str,
        answer: &Answer,
    ) -> Result<(), Failure> {
        self.play(|referee| {
            if referee.has_played(side, prompt, id) {
                return Ok(None);
            }
            if prompt != referee.prompt_id(side) {
                return Err(stale());
            }
            referee.propose_answer(side, Some(id.into()), answer).map(Some)
        })
    }

    pub fn concede(&self, side: SideId) -> Result<(), Failure> {
        self.play(|referee| referee.propose_concession(side).map(Some))
    }

    /// Tells every seat that the game's secrets are being copied.
    pub fn disclose(&self, why: Disclosure) -> Result<(), Failure> {
        self.play(|referee| Ok(referee.propose_disclosure(why)))
    }

    pub fn ask_undo(&self, sides: Sides, seen: Option<usize>) -> Result<(), Failure> {
        let mut game = self.game();
        game.check_seen(seen)?;
        let (point, waiting) = game.undo_terms(sides)?;
        self.undo_when_agreed(&mut game, point, waiting)
    }

    /// The side that asked may say no too, and so withdraw.
    pub fn answer_undo(
        &self,
        sides: Sides,
        agree: bool,
        seen: Option<usize>,
    ) -> Result<(), Failure> {
        let mut game = self.game();
        game.check_seen(seen)?;
        let asked = game.undo_request.take_if(|(point, waiting)| {
            waiting.without(sides) != *waiting || !agree && sides.has(point.by)
        });
        let (point, waiting) = asked.ok_or_else(|| {
            Refusal::new("not-asked", "Nobody is asking you to agree to an undo.")
        })?;
        self.company.announce();
        if agree { self.undo_when_agreed(&mut game, point, waiting.without(sides)) } else { Ok(()) }
    }

    fn undo_when_agreed(
        &self,
        game: &mut Game,
        point: UndoPoint,
        waiting: Sides,
    ) -> Result<(), Failure> {
        if waiting.is_empty() {
            let pending = game.referee.propose_undo(point)?;
            if let Some(campaign) =
                self.campaign.as_ref().filter(|_| game.referee.verdict().is_some())
            {
                campaign_battles::reopen(&self.database, campaign, &self.id)?;
            }
            return if self.keep(game, pending)? { Ok(()) } else { Err(stale().into()) };
        }
        game.undo_request = Some((point, waiting));
        self.company.announce();
        Ok(())
    }

    /// Plays the step that is proposed, if any is.
    fn play(
        &self,
        propose: impl Fn(&Referee) -> Result<Option<Pending>, Refusal>,
    ) -> Result<(), Failure> {
        let mut game = self.game();
        while let Some(pending) = propose(&game.referee)? {
            if self.keep(&mut game, pending)? {
                break;
            }
        }
        Ok(())
    }

    /// Stores a step, and only then lets it happen. If another Tinwar has added one first, as
    /// `tinwar export` does, this catches up with that and gives false.
    fn keep(&self, game: &mut Game, pending: Pending) -> Result<bool, Failure> {
        let stored = self.database.append(&self.id, game.referee.record().steps.len(), &pending);
        match stored {
            Ok(()) => game.referee.commit(pending),
            Err(StoreError::Overtaken) => game.referee = load(&self.database, &self.id)?,
            Err(error) => return Err(error.into()),
        }
        (game.undo_request, game.trouble) = (None, None);
        self.company.announce();
        Ok(stored.is_ok())
    }

    /// Has the computer answer its prompts, on a thread of its own.
    pub fn wake_computer(self: &Arc<Self>) {
        let mut game = self.game();
        if !game.is_computer_thinking && game.computer_to_act().is_some() {
            game.is_computer_thinking = true;
            let room = Arc::clone(self);
            tokio::task::spawn_blocking(move || {
                let played = catch_unwind(AssertUnwindSafe(|| room.play_computer()));
                if let Err(failure) =
                    played.unwrap_or_else(|_| Err(Failure::fault("the computer's turn failed")))
                {
                    let mut game = room.game();
                    (game.trouble, game.is_computer_thinking) = (Some(failure.refusal.text), false);
                    room.company.announce();
                }
            });
        }
    }

    fn play_computer(&self) -> Result<(), Failure> {
        let mut game = self.game();
        while let Some((side, bot)) = game.computer_to_act() {
            let record = game.referee.record();
            let (battle, seed, step) =
                (game.referee.battle().fork(), record.seed, record.steps.len());
            let scripted = game.referee.scripted(side);
            let decision = MutexGuard::unlocked_fair(&mut game, || {
                scripted.unwrap_or_else(|| bot.decide(&*battle, side, seed, step))
            });
            // Someone may have played while it thought, or taken its side over.
            if game.referee.record().steps.len() == step && game.bot(side).is_some() {
                let pending = game.referee.propose(side, None, &decision)?;
                self.keep(&mut game, pending)?;
            }
        }
        game.is_computer_thinking = false;
        Ok(())
    }
}

impl Game {
    pub fn undo_offer(&self, sides: Sides) -> UndoOffer {
        match self.undo_terms(sides) {
            Err(why) => UndoOffer::No { why },
            Ok((_, waiting)) if waiting.is_empty() => UndoOffer::Free,
            Ok((point, _)) => UndoOffer::Ask { step: point.step },
        }
    }

    /// An undo that is sent twice, or from two devices, must not go back twice.
    fn check_seen(&self, seen: Option<usize>) -> Result<(), Refusal> {
        if seen.is_some_and(|seen| seen != self.referee.told()) { Err(stale()) } else { Ok(()) }
    }

    /// What an undo would take back, and the people who must agree. The computer always agrees,
    /// unless dice have been rolled. A side that has left the table is not asked.
    fn undo_terms(&self, sides: Sides) -> Result<(UndoPoint, Sides), Refusal> {
        let point = self.referee.undo_point(sides)?;
        if !point.needs_consent {
            return Ok((point, Sides::NONE));
        }
        let everyone: Sides = self.referee.setup().field.side_ids().collect();
        let others = everyone.without(sides).without(self.referee.conceded());
        if point.rolled && others.iter().any(|side| self.bot(side).is_some()) {
            return Err(Refusal::new(
                "dice-rolled",
                "The dice have been rolled, and the computer will not let you roll again.",
            ));
        }
        // An undo can take nothing from a side with no men, unless it takes back the result.
        let (strengths, is_over) =
            (self.referee.battle().strengths(), self.referee.battle().outcome().is_some());
        let has_a_stake = |side: SideId| is_over || strengths[side.index()].left > 0;
        Ok((
            point,
            others.iter().filter(|&side| self.bot(side).is_none() && has_a_stake(side)).collect(),
        ))
    }

    fn bot(&self, side: SideId) -> Option<Bot> {
        Bot::read(self.referee.record().commanders.get(side.index())?, "bot").ok()
    }

    fn computer_to_act(&self) -> Option<(SideId, Bot)> {
        let battle = self.referee.battle();
        // Real dice that both sides throw are left to the person, who has hands.
        let throws = |side| {
            self.referee.setup().field.play == Play::RealDice
                && self.bot(side).is_none()
                && battle.prompt(side).is_some_and(|prompt| prompt.query.is_some())
        };
        let first = battle.waiting().iter().find_map(|side| Some((side, self.bot(side)?)));
        first.filter(|_| !battle.waiting().iter().any(throws))
    }
}

fn stale() -> Refusal {
    Refusal::new("stale", "The game has moved on. Have another look.")
}

fn load(database: &Database, id: &str) -> Result<Referee, Failure> {
    Ok(database.opened(id)?.ok_or_else(|| Failure::not_found("game"))?.resume()?)
}
