//! Figures that the rules cannot tell apart, so that people need not say which one they mean.

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::troops::Kind;
use crate::games::ringmail::rules::turn::{Health, Roster};
use crate::rules::umpire::Button;
use crate::scenario::{counted, listed};
use crate::table::{FigureId, SideId};

#[derive(Clone)]
pub struct Party {
    pub side: SideId,
    pub kind: Kind,
    /// There is one at least.
    pub men: Vec<FigureId>,
    /// With its side's name, and without.
    pub name: String,
    own_name: String,
    nouns: [String; 2],
    remarks: String,
}

impl Party {
    pub fn button(&self) -> Button {
        let count = counted(self.men.len(), &self.nouns[0], &self.nouns[1]);
        Button::new(&self.name).detail(self.remarked(&count)).figure(self.men[0])
    }

    pub fn own_button(&self) -> Button {
        Button { label: self.own_name.clone(), ..self.button() }
    }

    /// For a row, which has no room for detail.
    pub fn label(&self) -> String {
        self.bracketed(&self.name)
    }

    pub fn own_label(&self) -> String {
        self.bracketed(&self.own_name)
    }

    fn bracketed(&self, name: &str) -> String {
        if self.remarks.is_empty() { name.into() } else { format!("{name} ({})", self.remarks) }
    }

    fn remarked(&self, text: &str) -> String {
        if self.remarks.is_empty() { text.into() } else { format!("{text}, {}", self.remarks) }
    }
}

/// Of the figures in play that pass a test, side by side.
pub fn in_play(rules: &Ringmail, roster: &Roster, test: impl Fn(FigureId) -> bool) -> Vec<Party> {
    let figures = roster.sides().flat_map(|side| roster.men_on(side));
    parties(rules, roster, figures.filter(|&figure| test(figure)))
}

pub fn parties(
    rules: &Ringmail,
    roster: &Roster,
    figures: impl Iterator<Item = FigureId>,
) -> Vec<Party> {
    let mut parties: Vec<Party> = Vec::new();
    for id in figures {
        let (figure, man) = (rules.terms.figure(id), roster.man(id));
        let unit = &rules.layout.units[figure.unit.index()].name;
        let is_alone = figure.kind.casts() || figure.kind.plenty().is_some();
        let mut mates = roster.unit(figure.unit).members();
        let name = if is_alone {
            rules.figure_name(id)
        } else if mates.all(|mate| rules.terms.kind(mate) == figure.kind) {
            unit.clone()
        } else {
            format!("{unit} ({})", figure.kind.nouns(&rules.terms.options)[1])
        };
        let lives = format!("{} left", counted(man.lives_left(), "life", "lives"));
        let remarks = [
            (man.wounds > 0 && man.health() == Health::Fit, &*lives),
            (man.health() == Health::Down, "already beaten"),
            (man.frightened, "frightened"),
            (roster.is_carrying(id), "with the treasure"),
        ];
        let party = Party {
            side: man.side,
            kind: figure.kind,
            men: vec![id],
            name: format!("{} {name}", rules.whose(man.side)),
            own_name: name,
            nouns: rules.troops[figure.kind].nouns.clone(),
            remarks: listed(
                remarks.into_iter().filter(|&(is_so, _)| is_so).map(|(_, remark)| remark),
            ),
        };
        let is_alike = |other: &&mut Party| {
            rules.terms.figure(other.men[0]).unit == figure.unit
                && (other.kind, &other.name, &other.remarks)
                    == (party.kind, &party.name, &party.remarks)
        };
        match parties.iter_mut().find(is_alike) {
            Some(other) => other.men.push(id),
            None => parties.push(party),
        }
    }
    parties
}
