//! Answers a battle's questions as a person would, by the words on its buttons.

use crate::rules::umpire::{Button, Query};
use crate::rules::{Answer, Event, Mark, Referee, Setup, Token};
use crate::scenario::Play;
use crate::table::{SideId, Sides};

pub struct Taps {
    pub referee: Referee,
    /// Since it was last taken.
    pub count: usize,
    rows: Vec<(String, usize)>,
}

pub fn set_up(setup: &Setup, play: Play) -> Setup {
    setup.altered(|file| file.play = play).unwrap()
}

impl Taps {
    pub fn of(setup: &Setup, play: Play) -> Self {
        Self {
            referee: Referee::start(set_up(setup, play), 1, Vec::new()),
            count: 0,
            rows: Vec::new(),
        }
    }

    /// Each unit is a name, a place and its figures. The sides are Red, in the south, and Blue.
    pub fn scenario(rulebook: &str, top: &str, armies: [&[(&str, &str, &str)]; 2]) -> Setup {
        let mut text = format!("format = 1\nname = 'Test'\nrulebook = '{rulebook}'\n{top}\n");
        for (units, (name, edge)) in armies.into_iter().zip([("Red", "south"), ("Blue", "north")]) {
            text += &format!("[[side]]\nname = '{name}'\nedge = '{edge}'\n");
            for (name, at, figures) in units {
                text += &format!("[[side.unit]]\nname = '{name}'\nat = [{at}]\n{figures}\n");
            }
        }
        crate::games::read("test", &text).unwrap()
    }

    pub fn side(&self) -> SideId {
        self.referee.battle().waiting().first().expect("the battle is over")
    }

    pub fn question(&self) -> String {
        self.referee.battle().prompt(self.side()).unwrap().text
    }

    pub fn query(&self) -> Query {
        self.referee.battle().prompt(self.side()).unwrap().query.unwrap()
    }

    pub fn buttons(&self) -> Vec<String> {
        self.query().buttons.into_iter().map(|button| button.label).collect()
    }

    pub fn answer(&mut self, answer: &Answer) -> &mut Self {
        let (side, question) = (self.side(), self.question());
        let decision = self.referee.battle().interpret(side, answer).expect(&question);
        self.referee.play(side, &decision).expect(&question);
        self
    }

    fn send(&mut self, offer: &str, numbers: Vec<usize>) -> &mut Self {
        self.answer(&Answer { numbers, ..Answer::to(offer) })
    }

    /// For the next tap.
    pub fn set(&mut self, row: &str, value: usize) -> &mut Self {
        self.count += 1;
        self.rows.push((row.into(), value));
        self
    }

    /// Buttons by the start of their labels, one after another: "Squad, Aim". A detail follows a colon.
    pub fn tap(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(", ") {
            let (query, asked) =
                (self.query(), format!("{label}: {} {:?}", self.question(), self.buttons()));
            let mut numbers: Vec<_> = query.rows.iter().map(|row| row.value).collect();
            for (label, value) in self.rows.drain(..) {
                numbers[query
                    .rows
                    .iter()
                    .position(|row| row.label.starts_with(&label))
                    .expect(&label)] = value;
            }
            let is_it = |it: &Button| format!("{}: {}", it.label, it.detail).starts_with(label);
            let button = query.buttons.iter().position(is_it).expect(&asked);
            self.count += 1;
            self.send(&button.to_string(), numbers);
        }
        self
    }

    /// Throws one after another: "52 446". Cards are `r` and `b`.
    pub fn throw(&mut self, throws: &str) -> &mut Self {
        let face =
            |face| "b r".find(face).map_or_else(|| face as usize - '0' as usize, |at| at / 2 + 1);
        for faces in throws.split(' ') {
            self.send("faces", faces.chars().map(face).collect());
        }
        self
    }

    pub fn tally(&mut self, results: &[&str]) -> &mut Self {
        let tallies = self.query().throw.expect("no dice are wanted").tallies;
        let place = |(result, tally): (&&str, Vec<String>)| {
            tally.iter().position(|it| it == result).unwrap()
        };
        self.send(
            "tally",
            results.iter().zip(tallies.into_iter().map(|it| it.results)).map(place).collect(),
        )
    }

    /// On the screen: makes these throws as they are wanted, and until then ends every phase.
    pub fn finish_with(&mut self, throws: &str) -> &mut Self {
        for faces in throws.split(' ') {
            loop {
                let prompt = self.referee.battle().prompt(self.side()).unwrap();
                match (prompt.query, prompt.finish) {
                    (Some(_), _) => break,
                    (None, Some(_)) => self.send(Answer::FINISH, Vec::new()),
                    (None, None) => self.send(&prompt.offers[0].id, Vec::new()),
                };
            }
            self.throw(faces);
        }
        self
    }

    /// The entry is the first with this label whose owner is this: "Guards", or "Guards, Rifleman 2".
    pub fn overrule(&mut self, unit: &str, label: &str, choice: &str) -> &mut Self {
        let units = &self.referee.setup().field.units;
        let entries =
            self.referee.battle().preview(self.side(), &Answer::to(Answer::OVERRULE)).settings;
        let is_it = |entry: &crate::rules::Setting| {
            let owner = entry.unit.map_or("", |it| &units[it.index()].name);
            entry.label == label && [owner, &entry.detail].join(", ").trim_end_matches(", ") == unit
        };
        let entry = entries.iter().position(is_it).expect(label);
        let choice = entries[entry].choices.iter().position(|it| it.label == choice).expect(choice);
        self.send(Answer::OVERRULE, vec![entry, choice])
    }

    pub fn undo(&mut self) -> &mut Self {
        let everyone: Sides = self.referee.setup().field.side_ids().collect();
        let pending =
            self.referee.propose_undo(self.referee.undo_point(everyone).unwrap()).unwrap();
        self.referee.commit(pending);
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        let record = serde_json::from_value(serde_json::json!(self.referee.record())).unwrap();
        self.referee = Referee::resume(self.referee.setup().clone(), record).unwrap();
        self
    }

    /// By side.
    pub fn left(&self) -> Vec<usize> {
        self.referee.battle().strengths().iter().map(|side| side.left).collect()
    }

    pub fn story(&self) -> String {
        self.referee.record().story()
    }

    /// Every roll and draw, with its words, sums and luck.
    pub fn rolls(&self) -> Vec<Event> {
        let rolls = self
            .referee
            .record()
            .events()
            .filter(|it| !it.dice.is_empty() || it.text.starts_with("Melee!"));
        let bare = |it: &Event| Event {
            text: it.text.clone(),
            dice: it.dice.clone(),
            luck: it.luck,
            ..Event::default()
        };
        rolls.map(bare).collect()
    }

    pub fn reminders(&self) -> Vec<String> {
        self.referee.scene().tokens.iter().map(words).collect()
    }

    /// By side.
    pub fn secrets(&self) -> [Vec<String>; 2] {
        SideId::BOTH.map(|side| self.referee.battle().secrets(side).iter().map(words).collect())
    }
}

fn words(token: &Token) -> String {
    match &token.mark {
        Mark::Badge { text, .. } | Mark::Label { text, .. } => text.clone(),
        _ => panic!("a real table has no marks"),
    }
}
