//! What the stats of people's own toys mean in this game, and how one toy fares against another.

use std::sync::LazyLock;

use strum::VariantArray;

use super::odds;
use super::rules::combat::{self, Cover, Volley};
use super::rules::options::Options;
use super::rules::troops::{Kind, Shell, Stats, Weapon};
use super::words::story;
use crate::army::Stat;
use crate::army::Troops;
use crate::scenario::{Duel, Scope, ToyRules, TroopEntry, counted};
use crate::table::{Length, Measure};

impl ToyRules for Stats {
    type Options = Options;

    fn measure(_: &Options) -> Measure {
        Measure::Cm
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
        let cm = |length: Length| Measure::Cm.count(length);
        let (bomb, always_bursts) =
            (kind.bomb(), matches!(kind.weapon, Weapon::Grenades | Weapon::Mortar));
        Ok(match stat {
            Stat::Move => Scope::length(
                cm(options.one_move),
                [0.0, 100.0],
                "This is one move. A Move order doubles it. A squad keeps to the pace of its slowest man.",
            ),
            Stat::Base => Scope::length(2.5, [1.0, 15.0], "The width of its base."),
            Stat::Lives => Scope::LIVES,
            Stat::Armour => Scope::ARMOUR,
            Stat::Melee => Scope::new(1, [1, 10], "It rolls this many dice hand to hand."),
            Stat::Carries => Scope::new(
                0,
                [0, 12],
                "This many smaller men of its own squad ride in it, and go at its pace.",
            ),
            Stat::Heals => Scope::ability(
                "After the shooting, it rolls for a hurt friend within 10 cm. A 4 or more gets him up again.",
            ),
            Stat::Inspires => Scope::ability("Squads within 15 cm of it need 1 less to hit."),
            Stat::Crushes => Scope::ability("Water does not slow it."),
            Stat::Flies => Scope::ability("It passes over water and over enemies."),
            Stat::Height => return Err("this game does not measure how tall figures are"),
            Stat::Damage => return Err("every hit takes one life in this game"),
            Stat::Cost => return Err("armies are not bought with points in this game"),
            _ if kind.weapon == Weapon::HandToHand => return Err("it fights only hand to hand"),
            Stat::Blast if always_bursts => Scope::length(
                cm(options.blast_width),
                [1.0, 30.0],
                "The width of the disc. Everyone under it is rolled for.",
            ),
            Stat::Blast => Scope::length(
                0.0,
                [0.0, 30.0],
                "It fires at a point. If the shot lands, everyone under a disc this wide is rolled for.",
            ),
            Stat::Range if bomb == Some(Shell::Grenade) => Scope::length(
                cm(options.grenade_range),
                [1.0, 300.0],
                "How far it throws a grenade.",
            ),
            Stat::Range => Scope::length(0.0, [0.0, 300.0], "With 0 there is no limit."),
            Stat::Dice if !kind.has_gun() => {
                return Err("a blast rolls one die for each man under it");
            }
            Stat::Dice if kind.weapon == Weapon::MachineGun => Scope::new(
                options.machine_gun_dice,
                [1, 12],
                "The dice that it rolls if its squad has not moved.",
            ),
            Stat::Dice => {
                Scope::new(options.rifle_dice, [1, 12], "The dice that it rolls when it fires.")
            }
            Stat::ToHit if kind.has_gun() => Scope::new(
                options.to_hit,
                [1, 6],
                "What a die must show in the open. Less is better.",
            ),
            Stat::ToHit => Scope::new(
                options.to_land,
                [1, 6],
                "What a die must show for its shot to land. Less is better.",
            ),
            Stat::Pierces => Scope::pierces(kind.usually_pierces()),
            Stat::Lobs if bomb.is_none() => {
                return Err("only a weapon with a blast can fire at what it cannot see");
            }
            Stat::Lobs => Scope::new(
                (kind.weapon == Weapon::Mortar).into(),
                [0, 1],
                "It can fire at men whom it cannot see.",
            ),
        })
    }

    fn duel(options: &Options, _: &Troops<Self>, attacker: Kind, defender: Kind) -> Duel {
        let shot = (attacker.has_gun() && attacker.gun_pierces(&defender)).then(|| {
            let pools: Vec<_> = combat::pools(options, [attacker], Volley::default()).collect();
            let (dice, needs) = (
                counted(pools[0].dice, "die", "dice"),
                story::needs(options, pools[0].need.total()),
            );
            Duel::new(
                format!("Shoots: {dice}, {needs}"),
                &odds::volley_hits(options, &pools).chance_that(|&hits| hits > 0),
            )
        });
        let blast = (attacker.bomb().is_some() && attacker.bomb_pierces(&defender)).then(|| {
            let lands = combat::aimed_by(&attacker, false, combat::to_land(options, 0));
            let hits = odds::blast_hits(options, &lands, &[Cover::default()]);
            let [lands, then] = [lands, combat::in_blast(options, Cover::default())]
                .map(|need| story::needs(options, need.total()));
            Duel::new(
                format!("Blasts: {lands} to land, then {then}"),
                &hits.chance_that(|&hits| hits > 0),
            )
        });
        shot.into_iter().chain(blast).reduce(Duel::or).unwrap_or_else(|| {
            let dice = [attacker, defender].map(|kind| kind.melee_dice());
            let how = if attacker.weapon == Weapon::HandToHand {
                "Hand to hand"
            } else {
                "Shots bounce off. Hand to hand"
            };
            let text = format!("{how}: {} against {}", counted(dice[0], "die", "dice"), dice[1]);
            Duel::new(text, &odds::round_losses(dice).chance_that(|lost| lost[1] > 0))
        })
    }
}
