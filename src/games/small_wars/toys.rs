//! What the stats of people's own toys mean in this game, and how one toy fares against another.

use std::sync::LazyLock;

use super::odds;
use super::rules::combat::{Shot, Weapon};
use super::rules::options::Options;
use super::rules::troops::{Armament, Kind, Stats};
use crate::army::{Stat, Troops};
use crate::chance::Card;
use crate::scenario::{Duel, Scope, ToyRules, TroopEntry, counted};
use crate::table::Measure;

impl ToyRules for Stats {
    type Options = Options;

    const MIXES_KINDS: bool = false;

    fn measure(options: &Options) -> Measure {
        options.measure
    }

    fn ready_made() -> &'static [TroopEntry] {
        static TOYS: LazyLock<Vec<TroopEntry>> =
            LazyLock::new(|| TroopEntry::read_all(include_str!("toys.toml")));
        &TOYS
    }

    fn weapons(kind: Kind) -> &'static [Armament] {
        if kind.charges() { &[Armament::Muskets, Armament::HandToHand] } else { &[] }
    }

    fn scope(options: &Options, kind: Kind, stat: Stat) -> Result<Scope, &'static str> {
        let shown = |length| options.measure.count(length);
        Ok(match stat {
            Stat::Height => return Err("this game does not measure how tall figures are"),
            Stat::Cost => return Err("armies are not bought with points in this game"),
            Stat::Carries => {
                return Err("a unit is of one kind, and keeps its formation, in this game");
            }
            Stat::ToHit | Stat::Damage | Stat::Blast => {
                return Err(
                    "hits come from the total of the dice in this game. More dice make more hits",
                );
            }
            Stat::Heals => Scope::ability(
                "As the turn ends, it rolls for a friend within 3 who has lost a life. A 4 or more gives it back.",
            ),
            Stat::Inspires => {
                Scope::ability("Units within 6 of it add 1 to each die when they fire.")
            }
            Stat::Base if kind.has_gun() => {
                return Err("a gun and its crew stand as the book has them");
            }
            Stat::Base => Scope::length(
                shown(kind.toy.radius(options) * 2),
                [0.5, 6.0],
                "The width of its base.",
            ),
            _ if kind.forms.is_empty() => {
                return Err("it is only for show, and goes with its unit");
            }
            Stat::Move => Scope::length(
                shown(kind.usual_move(options)),
                [0.0, 48.0],
                "Its move in the formation that it starts in. Its other moves keep their proportion.",
            ),
            Stat::Crushes => Scope::ability("Obstacles do not slow it."),
            Stat::Flies => Scope::ability("It passes over obstacles, buildings and enemies."),
            _ if !kind.fights() => return Err("it neither fights nor is fired at"),
            Stat::Lives => Scope::LIVES,
            Stat::Armour => Scope::ARMOUR,
            Stat::Melee => {
                Scope::new(1, [1, 6], "In melee, each enemy whom it fights draws this many cards.")
            }
            _ if kind.weapon == Armament::HandToHand => return Err("it fights only hand to hand"),
            Stat::Range => Scope::length(
                shown(weapon(kind, 1).longest_range(options, kind.original())),
                [1.0, 120.0],
                "Its longest range. The nearer bands keep their proportion.",
            ),
            Stat::Dice if kind.has_gun() => {
                Scope::new(1, [1, 4], "The dice that the gun rolls, added together.")
            }
            Stat::Dice => Scope::new(
                1,
                [1, 12],
                "Each fires as this many men do. It usually takes four men to roll a die.",
            ),
            Stat::Pierces => Scope::pierces(kind.usually_pierces()),
            Stat::Lobs if kind.has_gun() => Scope::ability(
                "It fires over hills, woods and friends. Those whom it cannot see count as in cover.",
            ),
            Stat::Lobs => return Err("only a gun can fire at what it cannot see"),
        })
    }

    /// Figures fight as units here, so it is a usual unit of each.
    fn duel(options: &Options, troops: &Troops<Self>, attacker: Kind, defender: Kind) -> Duel {
        let men = [attacker, defender]
            .map(|kind| if troops[kind].is_alone { 1 } else { kind.book().new_unit.into() });
        if !attacker.fights() {
            return Duel::harmless("Does not fight");
        } else if !defender.fights() {
            return Duel::harmless(if attacker.charges() {
                "Captures it by touching it"
            } else {
                "Never fires at it"
            });
        }
        let shot =
            Shot::of(attacker, weapon(attacker, men[0]), 0, defender.as_target(defender.forms[0]));
        let is_armed = attacker.weapon != Armament::HandToHand;
        let (can_pierce, dice) = (attacker.can_shoot_through(defender), shot.dice(options));
        if is_armed && can_pierce && dice > 0 {
            let text = format!("Fires: {} at short range", counted(dice, "die", "dice"));
            return Duel::new(text, &odds::hits(options, shot).chance_that(|&hits| hits > 0));
        }
        let how = match (is_armed, can_pierce) {
            (false, _) => "Melee",
            (true, false) => "Shots bounce off. Melee",
            (true, true) => "Too few to roll a die. Melee",
        };
        let hands = odds::front_to_front(options, [attacker, defender], men)
            .map(|cards| cards.min(Card::PACK));
        let text = format!("{how}: it makes them draw {}", counted(hands[1], "card", "cards"));
        Duel::new(text, &odds::losses([0, hands[1]]).chance_that(|reds| reds[1] > 0))
    }
}

fn weapon(kind: Kind, men: usize) -> Weapon {
    if kind.has_gun() { Weapon::Gun } else { Weapon::Muskets(men) }
}
