//! The battle report: one HTML file with the result, each side's luck, and a map of each turn.

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use strum::EnumMessage;

use super::look::Look;
use super::map::Map;
use crate::bots::Bot;
use crate::rules::{Event, Luck, Mark, Replay, Scene};
use crate::scenario::{Word, counted, listed};
use crate::table::{Change, FigureId, Point, SideId};

pub fn report(replay: &Replay) -> String {
    let report = Report { replay, looks: Look::all(&replay.field), turns: Turn::all(replay) };
    report.page().into_string()
}

struct Report<'a> {
    replay: &'a Replay,
    looks: Vec<Look>,
    turns: Vec<Turn<'a>>,
}

/// What happened in one turn, and the table at its end.
struct Turn<'a> {
    number: u32,
    events: &'a [Event],
    scene: Scene,
    trails: Vec<(FigureId, Vec<Point>)>,
    shots: Vec<[Point; 2]>,
    fallen: Vec<FigureId>,
}

impl<'a> Turn<'a> {
    fn all(replay: &'a Replay) -> Vec<Self> {
        let figures = replay.field.figures.len();
        let mut scene = Scene::empty(figures);
        let turn = |(number, events): (u32, &'a [Event])| {
            let before = scene.clone();
            events.iter().for_each(|event| scene.apply(event));
            let fell = |&figure: &FigureId| scene.is_lost(figure) && !before.is_lost(figure);
            let fallen = (0..figures).map(FigureId::at).filter(fell).collect();
            let (trails, shots) = (trails(events), shots(events));
            Self { number, events, scene: scene.clone(), trails, shots, fallen }
        };
        replay.turns().map(turn).collect()
    }
}

/// Each figure's walks, end to end, without those that were taken back.
fn trails(events: &[Event]) -> Vec<(FigureId, Vec<Point>)> {
    let mut trails = BTreeMap::<FigureId, Vec<Point>>::new();
    for event in events {
        if let Some(scene) = &event.restore {
            for (&figure, trail) in &mut trails {
                let stands = trail.iter().rposition(|&point| point == scene.placement.at(figure));
                trail.truncate(stands.map_or(0, |last| last + 1));
            }
        }
        for change in &event.changes {
            if let Change::Walk { figure, path, .. } = change {
                trails.entry(*figure).or_default().extend(path.points());
            }
        }
    }
    trails.values_mut().for_each(Vec::dedup);
    trails.into_iter().filter(|(_, trail)| trail.len() > 1).collect()
}

fn shots(events: &[Event]) -> Vec<[Point; 2]> {
    let shot = |mark: &Mark| match *mark {
        Mark::Shot { from, to } | Mark::Ball { from, stops: to, .. } => Some([from, to]),
        _ => None,
    };
    Event::standing(events).into_iter().flat_map(|event| &event.marks).filter_map(shot).collect()
}

/// Luck that rounds to nothing is neither good nor bad.
fn signed(luck: f64) -> String {
    if luck.abs() < 0.05 { "0".into() } else { format!("{luck:+.1}").replace('-', "−") }
}

impl Report<'_> {
    fn page(&self) -> Markup {
        let Replay { field, verdict, .. } = self.replay;
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (field.name) ": a battle report" }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body {
                    header {
                        p.kicker { "A battle report · " (field.game) }
                        h1 { (field.name) }
                        p.result { (self.result()) }
                        @if let Some(verdict) = verdict { p { (verdict.text) } }
                        p.soft { (field.description) " To win: " (field.goal) }
                    }
                    (self.tally())
                    nav aria-label="Turns" {
                        @for turn in &self.turns { a href={"#turn-" (turn.number)} { (self.title(turn)) } }
                    }
                    @for turn in &self.turns { (self.turn(turn)) }
                    footer.soft { "Played with Tinwar. Marks such as ALL-7 are the numbers of its rules." }
                }
            }
        }
    }

    fn result(&self) -> String {
        let Some(verdict) = &self.replay.verdict else { return "The battle so far".into() };
        let winners = listed(verdict.winners.iter().map(|&it| self.replay.field.side_name(it)));
        if winners.is_empty() { "A draw".into() } else { format!("Victory for {winners}") }
    }

    fn title(&self, turn: &Turn) -> String {
        match turn.number {
            0 => "Set-up".into(),
            number => format!("{} {number}", self.replay.field.turn_name),
        }
    }

    fn side(&self, side: SideId) -> Markup {
        html! { (self.looks[side.index()].emblem()) " " bdi { (self.replay.field.side_name(side)) } }
    }

    /// Each side's losses and luck over the whole battle.
    fn tally(&self) -> Markup {
        let Replay { field, events, commanders, .. } = self.replay;
        let Some(Turn { scene, .. }) = self.turns.last() else { return html! {} };
        let lucks: Vec<_> = field.side_ids().map(|side| Luck::of(side, events)).collect();
        let most = lucks.iter().map(|it| it.expected.max(it.rolled.into())).fold(1.0, f64::max);
        let bar = |hits: f64| format!("width:{:.0}%", hits / most * 100.0);
        let bot =
            |side: SideId| Bot::read(commanders.get(side.index())?, "bot").ok()?.get_message();
        html! {
            table {
                thead { tr { th { "Side" } th { "Lost" } th { "Hits expected" } th { "Hits rolled" } th { "Luck" } } }
                tbody {
                    @for (side, luck) in field.side_ids().zip(&lucks) {
                        @let army = || scene.army(field, side);
                        tr {
                            th scope="row" {
                                (self.side(side))
                                @if let Some(bot) = bot(side) { small { (bot) } }
                            }
                            td { (army().filter(|&it| scene.is_lost(it)).count()) " of " (army().count()) }
                            td { (format!("{:.1}", luck.expected)) i.bar.expected style=(bar(luck.expected)) {} }
                            td { (luck.rolled) i.bar style=(bar(luck.rolled.into())) {} }
                            td { (signed(f64::from(luck.rolled) - luck.expected)) }
                        }
                    }
                }
            }
            p.soft { "Hits expected is the average for the very dice that a side rolled. Luck is how many more it hit." }
        }
    }

    fn turn(&self, turn: &Turn) -> Markup {
        let Turn { number, events, scene, trails, shots, fallen } = turn;
        let (field, id) = (&self.replay.field, &format!("turn-{number}"));
        let map = Map { id, trails, shots, fallen, ..Map::of(field, scene) };
        let title = self.title(turn);
        let lines = events.iter().filter(|it| !it.text.is_empty() && it.text != title);
        html! {
            section id=(id) {
                h2 { (title) }
                div.turn {
                    figure {
                        @if self.replay.has_map {
                            (map)
                            figcaption { (map.key()) (Self::signs(turn)) }
                        }
                        ul.scores { @for side in field.side_ids() { (self.score(turn, side)) } }
                    }
                    ol.story { @for event in lines { (self.line(event)) } }
                }
            }
        }
    }

    fn signs(turn: &Turn) -> Markup {
        html! {
            ul.key {
                @if !turn.trails.is_empty() { li { i.moved {} " moved" } }
                @if !turn.shots.is_empty() { li { i.shot {} " shot" } }
                @if !turn.fallen.is_empty() { li { b.fell { "×" } " fell" } }
            }
        }
    }

    /// Nothing, for a side that neither rolled nor lost anyone.
    fn score(&self, Turn { events, scene, fallen, .. }: &Turn, side: SideId) -> Markup {
        let lost = scene.army(&self.replay.field, side).filter(|it| fallen.contains(it)).count();
        let Luck { expected, rolled } = Luck::of(side, events);
        let hits = format!("{} ({expected:.1} expected)", counted(rolled as usize, "hit", "hits"));
        let parts =
            [(expected > 0.0, format!("rolled {hits}")), (lost > 0, format!("lost {lost}"))];
        let told = listed(parts.into_iter().filter_map(|(is_so, part)| is_so.then_some(part)));
        html! { @if !told.is_empty() { li { (self.side(side)) " " (told) "." } } }
    }

    fn line(&self, event: &Event) -> Markup {
        html! {
            li.heading[event.heading] {
                @if let Some(side) = event.side { (self.looks[side.index()].emblem()) " " }
                (event.text)
                @if let Some(rule) = &event.rule { " " small { (rule) } }
                @for row in &event.cards {
                    span.row {
                        (row.label) ":"
                        @for card in &row.cards { " " b.card.red[card.red] { (card.rank) (card.suit) } }
                    }
                }
                @for row in &event.dice {
                    span.row {
                        (row.label) ":"
                        @for (place, die) in row.rolls().flat_map(|roll| roll.iter().enumerate()) {
                            (if place == 0 { " " } else { "+" })
                            b.die.scored[die.scored] { (die.face) }
                        }
                    }
                }
            }
        }
    }
}
