use super::{GREEN, Game, TAN};
use crate::bots::Bot;
use crate::games::{self, shipped};
use crate::joining::Joiner;
use crate::rules::Setup;
use crate::table::SideId;

/// Like armies at even spaces round an open table. `teams` has a letter for each side.
fn ring(game: &str, teams: &str) -> Setup {
    let man = if ["toy-soldiers", "army-guy"].contains(&game) { "rifleman" } else { "infantry" };
    let mut text = format!(
        "format = 1\nname = \"Ring\"\nrulebook = \"{game}\"\ntable = {{ unit = \"in\", width = 60, depth = 60 }}\nobjective = {{ kind = \"{}\" }}\n",
        (games::book(game).unwrap().builder_menu)().objectives[0].id
    );
    for (nth, team) in teams.chars().enumerate() {
        let degrees = 360.0 * nth as f64 / teams.len() as f64;
        let (x, y) =
            (30.0 - 22.0 * degrees.to_radians().sin(), 30.0 - 22.0 * degrees.to_radians().cos());
        let edge = ["south", "west", "north", "east"][(degrees / 90.0).round() as usize % 4];
        text += &format!(
            "[[side]]\nname = \"Side {nth}\"\nteam = \"{team}\"\nedge = \"{edge}\"\n[[side.unit]]\nname = \"Men\"\nat = [{x}, {y}]\nfacing = {degrees}\nfigures = {{ {man} = 8 }}\n"
        );
    }
    games::read("ring", &text).unwrap()
}

#[test]
fn all_11_two_to_eight_sides_fight_to_an_end_and_allies_win_together() {
    for (book, teams) in
        shipped().iter().flat_map(|book| ["abc", "aabb", "abab", "abcdefgh"].map(|it| (book, it)))
    {
        let everyone: Vec<_> = (0..teams.len()).map(SideId::at).collect();
        let mut wins = 0;
        for seed in 0..6 {
            let (winners, _) = Game::of(ring(book.id, teams), seed).result(&everyone);
            let Some(first) = winners.first() else { continue };
            let is_ally =
                |side: &SideId| teams.as_bytes()[side.index()] == teams.as_bytes()[first.index()];
            assert_eq!(winners, everyone.iter().copied().filter(is_ally).collect::<Vec<_>>());
            wins += 1;
        }
        assert!(wins >= 3, "{} {teams}: {wins}", book.id);
    }
}

#[test]
fn all_11_allies_never_harm_each_other() {
    // The enemy is behind the screen, so any loss would be to a friend.
    let tan = "[[side]]\nname = \"Grey\"\nteam = 1\nedge = \"south\"\n[[side.unit]]\nname = \"Friends\"\nat = [36, 12]\nfigures = { MAN = 4 }";
    for book in shipped() {
        let text = super::Draft { tan, ..Default::default() }
            .text(book.id)
            .replace("name = \"Green\"", "name = \"Green\"\nteam = 1");
        let mut game = Game::of(games::read("", &text).unwrap(), 1);
        assert!(game.stand_until(8).0.battle().strengths().iter().all(|side| side.left == 4));
    }
}

#[test]
fn all_11_sides_go_round_in_the_order_of_the_roll() {
    for game in ["toy-soldiers", "small-wars"] {
        for seed in 0..10 {
            let mut game = Game::of(ring(game, "abcd"), seed);
            game.stand_until(1);
            while game.0.battle().waiting().is_several() || game.0.scene().clock.phase != "Move" {
                let side = game.0.battle().waiting().first().unwrap();
                Bot::Random.take_turn(&mut game.0, side).unwrap();
            }
            let roll = game.0.record().events().rfind(|it| it.dice.len() == 4).unwrap().clone();
            let mut faces = Vec::new();
            while game.0.scene().clock.phase == "Move" && game.turn() == 1 {
                let side = game.0.battle().waiting().first().unwrap();
                faces.push(roll.dice[side.index()].dice[0].face);
                game.answer(side, "finish");
            }
            assert!(faces.len() == 4 && faces.is_sorted_by(|a, b| a >= b), "{faces:?}");
        }
    }
}

#[test]
fn all_11_a_side_that_concedes_leaves_and_the_rest_fight_on() {
    for book in shipped() {
        let mut game = Game::of(ring(book.id, "abc"), 1);
        game.stand_until(1);
        game.0.commit(game.0.propose_concession(TAN).unwrap());
        assert!(game.places(1).is_empty() && game.0.verdict().is_none());
        assert!(!game.result(&[GREEN, SideId(2)]).0.contains(&TAN));
    }
}

#[test]
fn a_ninth_side_is_refused_with_its_line() {
    let eight = ring("ringmail", "abcdefgh").file.to_toml();
    let ninth = "[[side]]\nname = \"Ninth\"\nedge = \"east\"\n[[side.unit]]\nname = \"Men\"\nfigures = { infantry = 1 }";
    let error = games::read("", &(eight + ninth)).err().unwrap().to_string();
    assert!(error.contains("for two to eight sides, not 9") && error.contains("line"), "{error}");
}

#[test]
fn an_enemy_or_an_ally_joins_each_games_first_battle() {
    for (book, is_ally) in shipped().iter().flat_map(|book| [(book, false), (book, true)]) {
        let setup = Joiner { like: GREEN, is_ally }
            .join(&games::built_in(book.scenarios[0].0).unwrap())
            .unwrap();
        assert_eq!(setup.field.sides[2].team, if is_ally { GREEN } else { SideId(2) });
        let mut game = Game::of(setup, 1);
        let strengths = game.0.battle().strengths();
        assert_eq!(strengths[2].began, strengths[0].began);
        game.result(&[GREEN, TAN, SideId(2)]);
    }
}

#[test]
fn a_side_that_joins_does_not_give_away_a_hidden_unit() {
    let tan =
        "[[side.unit]]\nname = \"Lurkers\"\nat = [50, 40]\nfigures = { MAN = 2 }\nhidden = true";
    let setup = super::Draft { tan, ..Default::default() }.setup("toy-soldiers");
    let joined = Joiner { like: TAN, is_ally: false }.join(&setup).unwrap();
    let names: Vec<_> = joined.file.side[2].unit.iter().map(|unit| &unit.name).collect();
    assert_eq!(names, ["Bravo"]);
}
