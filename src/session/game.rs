//! One game in play. Each change is stored before it happens, and so before anyone hears of it.

use http::StatusCode;

use super::campaigns::declaration;
use super::seats::{check_commands, is_umpire};
use super::{
    Act, Concede, Entropy, Failure, Handover, RecordKind, SeatRequest, Seats, Store, StoreError,
    Write,
};
use crate::format::Opened;
use crate::rules::{Answer, Disclosure, Pending, Record, Referee, Refusal, Setup, UndoPoint};
use crate::table::{SideId, Sides};

const MOST_ID_BYTES: usize = 64;

pub struct GameSession {
    pub(super) id: String,
    /// The campaign that it is a battle of.
    pub(super) campaign: Option<String>,
    pub(super) referee: Referee,
    pub(super) seats: Seats,
    /// An undo that waits for these sides to agree. Any other step cancels it.
    pub(super) undo_request: Option<(UndoPoint, Sides)>,
    /// Why the computer has stopped playing. It tries again at the next request.
    pub(super) trouble: Option<String>,
    /// The seats of its rematch, if the host has started one.
    pub(super) rematch: Seats,
    pub(super) is_computer_thinking: bool,
    pub(super) notices: Notices,
}

/// Who must be told to look again. Even a request that fails may leave some.
#[derive(Debug, Default, PartialEq)]
pub struct Notices {
    /// Every seat is due an update, and a token may have lost its seat.
    pub seats: bool,
    /// The campaign with this id has changed.
    pub campaign: Option<String>,
}

impl GameSession {
    pub fn open(store: &impl Store, id: &str) -> Result<Self, Failure> {
        let mut game = Self {
            id: id.into(),
            referee: load(store, id)?,
            campaign: store.status(id)?.and_then(|status| status.campaign),
            seats: Seats(store.seats(RecordKind::Game, id)?),
            undo_request: None,
            trouble: None,
            rematch: Seats::default(),
            is_computer_thinking: false,
            notices: Notices::default(),
        };
        // A campaign that cannot be read is no reason not to see its battles.
        game.follow_campaign(store).ok();
        Ok(game)
    }

    pub fn setup(&self) -> &Setup {
        self.referee.setup()
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// It is over, and has no rematch or undo to tell of, which the store would not remember.
    pub fn is_done_with(&self) -> bool {
        self.referee.battle().outcome().is_some()
            && self.rematch.is_empty()
            && self.undo_request.is_none()
    }

    /// The host calls this after each change, and delivers them.
    pub fn take_notices(&mut self) -> Notices {
        std::mem::take(&mut self.notices)
    }

    /// Carries out a request from the holder of a token, if his seat may make it.
    pub fn handle(
        &mut self,
        store: &impl Store,
        token: &str,
        request: SeatRequest,
    ) -> Result<(), Failure> {
        let sides = self.seats.sides_of(token)?;
        match request {
            SeatRequest::Join => {
                self.seats.joined(token).map_or(Ok(()), |seats| self.reseat(store, seats))
            }
            SeatRequest::Act(act) => self.act(store, sides, &act),
            SeatRequest::Concede(Concede { side }) => {
                check_commands(sides, side)?;
                self.play(store, |referee| referee.propose_concession(side).map(Some))
            }
            SeatRequest::Undo(undo) => self.ask_undo(store, sides, &undo),
            SeatRequest::Consent(consent) => self.answer_undo(store, sides, &consent),
        }
    }

    /// For the host.
    pub fn hand_over(
        &mut self,
        store: &impl Store,
        entropy: &impl Entropy,
        handover: &Handover,
    ) -> Result<(), Failure> {
        let (mut seats, mut commanders) =
            (self.seats.clone(), self.referee.record().commanders.clone());
        handover.apply(&mut seats, &mut commanders, entropy)?;
        if commanders.iter().all(|commander| commander != Record::PERSON) {
            self.referee.setup().check_for_computers()?;
        }
        store.write(&[
            Write::Commanders(&self.id, &commanders),
            Write::Seats(RecordKind::Game, &self.id, &seats),
        ])?;
        self.referee.appoint(commanders);
        // The new commander was not asked, and the computer cannot be.
        self.undo_request = None;
        (self.seats, self.notices.seats) = (seats, true);
        Ok(())
    }

    /// For the host. Gives a seat a new link, and so shuts out every device that has the old one.
    pub fn renew(
        &mut self,
        store: &impl Store,
        entropy: &impl Entropy,
        sides: &[SideId],
    ) -> Result<(), Failure> {
        self.reseat(store, self.seats.renewed(sides, entropy)?)
    }

    /// The game has been deleted, so no token has a seat any more.
    pub fn close(&mut self) {
        (self.seats, self.notices.seats) = (Seats::default(), true);
    }

    /// Tells every seat that the game's secrets are being copied.
    pub(super) fn disclose(&mut self, store: &impl Store, why: Disclosure) -> Result<(), Failure> {
        self.play(store, |referee| Ok(referee.propose_disclosure(why)))
    }

    /// Ends the game with the result that its campaign has for it, if it has not ended so already.
    pub(super) fn follow_campaign(&mut self, store: &impl Store) -> Result<(), Failure> {
        let (id, Some(campaign)) = (self.id.clone(), self.campaign.clone()) else { return Ok(()) };
        self.play(store, |referee| {
            let stored = store.campaign(&campaign).ok().flatten();
            Ok(stored.and_then(|it| declaration(&it.campaign, &id, referee)))
        })
    }

    /// A repeat of an action that has been played succeeds, and does nothing.
    fn act(&mut self, store: &impl Store, sides: Sides, act: &Act) -> Result<(), Failure> {
        let &Act { ref id, side, prompt, ref answer } = act;
        if id.len() > MOST_ID_BYTES {
            let text = format!("An action's id may be at most {MOST_ID_BYTES} bytes.");
            return Err(Failure::bad_request(text));
        }
        if answer.offer == Answer::OVERRULE && !is_umpire(sides) {
            let text = "Only the umpire may overrule.";
            return Err(Failure::new(StatusCode::FORBIDDEN, "not-umpire", text));
        }
        check_commands(sides, side)?;
        self.play(store, |referee| {
            if referee.has_played(side, prompt, id) {
                return Ok(None);
            }
            if prompt != referee.prompt_id(side) {
                return Err(stale());
            }
            referee.propose_answer(side, Some(id.into()), answer).map(Some)
        })
    }

    fn reseat(&mut self, store: &impl Store, seats: Seats) -> Result<(), Failure> {
        store.write(&[Write::Seats(RecordKind::Game, &self.id, &seats)])?;
        (self.seats, self.notices.seats) = (seats, true);
        Ok(())
    }

    /// Plays the step that is proposed, if any is.
    fn play(
        &mut self,
        store: &impl Store,
        propose: impl Fn(&Referee) -> Result<Option<Pending>, Refusal>,
    ) -> Result<(), Failure> {
        while let Some(pending) = propose(&self.referee)? {
            if self.commit(store, pending)? {
                break;
            }
        }
        Ok(())
    }

    /// Stores a step, and only then lets it happen. If another Tinwar has added one first, as
    /// `tinwar export` does, this catches up with that and gives false.
    pub(super) fn commit(&mut self, store: &impl Store, pending: Pending) -> Result<bool, Failure> {
        let stored = store.append(&self.id, self.referee.record().steps.len(), &pending);
        match stored {
            Ok(()) => self.referee.commit(pending),
            Err(StoreError::Overtaken) => self.referee = load(store, &self.id)?,
            Err(error) => return Err(error.into()),
        }
        self.referee.compress_the_past();
        (self.undo_request, self.trouble, self.notices.seats) = (None, None, true);
        Ok(stored.is_ok())
    }
}

pub fn stale() -> Refusal {
    Refusal::new("stale", "The battle has moved on. Have another look.")
}

/// A stored game, to look at.
pub fn open_record(store: &impl Store, id: &str) -> Result<Opened, Failure> {
    store.opened(id)?.ok_or_else(|| Failure::not_found("game"))
}

fn load(store: &impl Store, id: &str) -> Result<Referee, Failure> {
    Ok(open_record(store, id)?.resume()?)
}
