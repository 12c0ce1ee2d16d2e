//! What the stats of people's own toys mean in this game, and how one toy fares against another.

use std::sync::LazyLock;

use strum::VariantArray;

use super::odds;
use super::rules::combat::Shot;
use super::rules::options::Options;
use super::rules::troops::{Kind, Stats, Weapon};
use crate::army::Stat;
use crate::army::Troops;
use crate::scenario::{Duel, Scope, ToyRules, TroopEntry, counted};
use crate::table::{Length, Measure};

impl ToyRules for Stats {
    type Options = Options;

    fn measure(_: &Options) -> Measure {
        Measure::In
    }

    fn ready_made() -> &'static [TroopEntry] {
        static TOYS: LazyLock<Vec<TroopEntry>> =
            LazyLock::new(|| TroopEntry::read_all(include_str!("toys.toml")));
        &TOYS
    }

    fn weapons(_: Kind) -> &'static [Weapon] {
        Weapon::VARIANTS
    }

    fn scope(options: &Options, kind: Kind, stat: Stat) -> Result<Scope, &'static str> {
        let (inches, weapon) = (|length: Length| Measure::In.count(length), kind.weapon);
        Ok(match stat {
            Stat::Move => Scope::length(
                inches(options.walk),
                [0.0, 24.0],
                "This is its walk. Its crawl and its run keep their proportion.",
            ),
            Stat::Base => Scope::length(
                0.75,
                [0.25, 6.0],
                "The width of its base, and of its outline. Nothing wider than 1 in lies down.",
            ),
            Stat::Height => {
                Scope::length(1.5, [0.25, 12.0], "A tall toy sees over more, and has less cover.")
            }
            Stat::Lives => Scope::LIVES,
            Stat::Armour => Scope::ARMOUR,
            Stat::Carries => Scope::new(
                0,
                [0, 12],
                "This many smaller friends who are within 2 in of it may ride along when it moves.",
            ),
            Stat::Heals => Scope::ability(
                "After moving, it rolls for a hurt friend within 4 in. A 4 or more takes his damage away, or else gives back a life.",
            ),
            Stat::Inspires => Scope::ability("Friends within 6 in of it need 1 less to hit."),
            Stat::Crushes => {
                Scope::ability("Nothing that is as tall as it is, or lower, stops it or slows it.")
            }
            Stat::Flies => Scope::ability("It passes over all terrain and all enemies."),
            Stat::Melee => {
                return Err(
                    "this game has no melee. Give it weapon = \"hand-to-hand\", with dice and damage",
                );
            }
            Stat::Cost => return Err("armies are not bought with points in this game"),
            _ if weapon == Weapon::Unarmed => return Err("it does not fight"),
            Stat::Dice if kind.is_gunner() => {
                Scope::new(options.bursts, [1, 12], "The bursts that it fires in a turn.")
            }
            Stat::Dice => {
                Scope::new(weapon.attacks(options), [1, 12], "Each one is harder than the last.")
            }
            Stat::ToHit => Scope::new(
                options.to_hit,
                [2, 12],
                "What two dice must show, before anything is added. Less is better.",
            ),
            Stat::Damage => Scope::new(
                weapon.damage(options),
                [1, 60],
                "What each hit does. By the book, 6 takes a life.",
            ),
            Stat::Pierces => Scope::pierces(weapon.pierces()),
            _ if weapon == Weapon::HandToHand => return Err("it fights only hand to hand"),
            Stat::Blast => Scope::length(
                0.0,
                [0.0, 12.0],
                "Each hit also strikes everyone under a disc this wide round the target, friend or foe.",
            ),
            Stat::Range => Scope::length(
                weapon.range(options).map_or(0.0, inches),
                [0.0, 120.0],
                "With 0 there is no limit.",
            ),
            Stat::Lobs => Scope::ability(
                "It can fire at a man whom it cannot see, as if he were in full cover.",
            ),
        })
    }

    fn duel(options: &Options, _: &Troops<Self>, attacker: Kind, defender: Kind) -> Duel {
        if !attacker.can_harm(&defender) {
            let is_unarmed = attacker.weapon == Weapon::Unarmed;
            return Duel::harmless(if is_unarmed {
                "Does not fight"
            } else {
                "Cannot get through the armour"
            });
        }
        let (shot, wanted) = (Shot::plain(attacker), attacker.hits_to_kill(options, 0, 1));
        let hits = odds::hits(shot.needs(options, 0..attacker.shots(options)));
        let [one, many] = if attacker.weapon == Weapon::HandToHand {
            ["blow", "blows"]
        } else {
            ["shot", "shots"]
        };
        let text = format!(
            "{} from {}, and {} a life",
            counted(attacker.shots(options).into(), one, many),
            shot.need(options, 0),
            counted(wanted, "hit takes", "hits take")
        );
        Duel::new(text, &hits.chance_that(|&hits| hits as usize >= wanted))
    }
}
