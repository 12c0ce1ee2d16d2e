//! What the stats of people's own toys mean in this game, and how one toy fares against another.

use std::sync::LazyLock;

use super::odds;
use super::rules::combat::{Clash, Effect, MOST_EDGE, Match, Shot};
use super::rules::options::Options;
use super::rules::troops::{BALL_RADIUS, Kind, MISSILES_PIERCE, Stats, Weapon};
use crate::army::{Stat, Troops};
use crate::scenario::{Duel, Scope, ToyRules, TroopEntry};
use crate::table::{Length, Measure};

impl ToyRules for Stats {
    type Options = Options;

    const MIXES_KINDS: bool = false;

    fn measure(_: &Options) -> Measure {
        Measure::In
    }

    fn ready_made() -> &'static [TroopEntry] {
        static TOYS: LazyLock<Vec<TroopEntry>> =
            LazyLock::new(|| TroopEntry::read_all(include_str!("toys.toml")));
        &TOYS
    }

    fn weapons(kind: Kind) -> &'static [Weapon] {
        if kind.is_troop() { &[Weapon::HandToHand, Weapon::Bow, Weapon::Fire] } else { &[] }
    }

    fn scope(options: &Options, kind: Kind, stat: Stat) -> Result<Scope, &'static str> {
        let (inches, original) = (|length: Length| Measure::In.count(length), kind.original());
        Ok(match (stat, kind.plenty()) {
            (Stat::Move, _) => Scope::length(
                inches(options.moves[kind]),
                [0.0, 72.0],
                "How far it goes in a turn.",
            ),
            (Stat::Base, _) => {
                Scope::length(inches(original.radius() * 2), [0.5, 6.0], "The width of its base.")
            }
            (Stat::Lives, _) => Scope::LIVES,
            (Stat::Armour, _) => Scope::ARMOUR,
            (Stat::Cost, _) => Scope::new(
                options.points[kind],
                [1, 100],
                "What it costs in an army or a campaign.",
            ),
            (Stat::Crushes, _) => {
                Scope::ability("It goes through woods, hedges, fences and low walls.")
            }
            (Stat::Flies, _) => Scope::ability(
                "No terrain stops it, not even a castle. Touching an enemy still does.",
            ),
            (Stat::Height, _) => return Err("this game does not measure how tall figures are"),
            (Stat::Carries, _) => return Err("every figure moves by itself in this game"),
            (Stat::Dice | Stat::ToHit | Stat::Damage, _) => {
                return Err(
                    "fights are settled by who beats whom in this game, and then by one roll each",
                );
            }
            (Stat::Melee | Stat::Heals | Stat::Inspires, _) if !kind.is_troop() => {
                return Err("an engine only moves and throws");
            }
            (Stat::Melee, _) => Scope::new(
                1,
                [1, 1 + MOST_EDGE as u8],
                "When a fight needs a roll, the stronger figure adds the difference.",
            ),
            (Stat::Heals, _) => Scope::ability(
                "After the fights, it rolls for a beaten or hurt friend within 3 in. A 4 or more saves him.",
            ),
            (Stat::Inspires, _) => {
                Scope::ability("While it stands, its side needs 2 less to keep its morale.")
            }
            _ if kind.weapon == Weapon::HandToHand => return Err("it fights only hand to hand"),
            (Stat::Range, None) => {
                Scope::length(inches(options.bow_range), [1.0, 120.0], "How far it shoots.")
            }
            (Stat::Range, Some(missile)) => Scope::length(
                inches(original.throws(options, missile).1),
                [inches(original.throws(options, missile).0).max(1.0), 120.0],
                "How far it throws.",
            ),
            (Stat::Blast, None) => return Err("an arrow hits one figure"),
            (Stat::Blast, Some(_)) => Scope::length(
                inches(BALL_RADIUS * 2),
                [0.5, 8.0],
                "The width of the strip that it hits, along the ball's track.",
            ),
            (Stat::Pierces, None) => Scope::new(
                0,
                [0, 3],
                "Thicker armour stops its shots. Against thinner, they count as from the flank.",
            ),
            (Stat::Pierces, Some(_)) => Scope::pierces(MISSILES_PIERCE),
            (Stat::Lobs, _) if !kind.is_troop() => {
                return Err("an engine throws over everything already");
            }
            (Stat::Lobs, _) => Scope::ability("It can shoot at what it cannot see."),
        })
    }

    fn duel(options: &Options, _: &Troops<Self>, attacker: Kind, defender: Kind) -> Duel {
        let shot = Shot { shooter: attacker, target: defender, flanking: false };
        let by_bow = attacker.shoots().then(|| {
            let text = if shot.effect(options) == Effect::Removed {
                "Shoots it down"
            } else {
                "Shoots, with a roll"
            };
            Duel::new(
                text,
                &odds::removals(|chance| shot.loose(None, options, chance)).chance_that(|it| it[1]),
            )
        });
        let clash = Clash { kinds: [attacker, defender], flanking: [false; 2] };
        let throws = attacker.missiles().next().is_some() && attacker.can_smash(defender);
        let by_hand = match (attacker.is_troop(), defender.is_troop()) {
            (false, _) if throws => Duel::unsure("Throws, and fells it with any hit"),
            (false, _) => Duel::harmless("Its stones bounce off"),
            (_, false) => Duel::unsure("Takes it, with a friend's help and a roll"),
            _ if throws && clash.result(options) == Match::Loses => {
                Duel::unsure("Loses hand to hand, but can hit it from afar")
            }
            _ => {
                let text = match clash.result(options) {
                    Match::Wins => "Beats it hand to hand",
                    Match::Check => "Fights it, with a roll",
                    Match::Loses => "Loses hand to hand, unless it gets round the side",
                };
                Duel::new(
                    text,
                    &odds::removals(|chance| clash.fight(options, chance)).chance_that(|it| it[1]),
                )
            }
        };
        by_bow.into_iter().fold(by_hand, Duel::or)
    }
}
