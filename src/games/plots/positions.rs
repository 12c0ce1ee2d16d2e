use super::{Draft, GREEN, Game, TAN, any, goal};
use crate::games::{self, shipped};
use crate::table::{Length, SideId};

fn taken_up(game: &Game) -> Game {
    let text = game.0.position().unwrap_or_else(|why| panic!("{why}")).to_toml();
    Game::of(games::read("position", &text).unwrap_or_else(|why| panic!("{why}\n{text}")), 2)
}

#[test]
fn goal_10_a_position_keeps_its_turn_its_points_its_events_and_its_reserves() {
    let more = goal("Green", "{ turn = 2 }")
        + "points = 3\n"
        + "[[event]]\nname = \"Dawn\"\nwhen = { turn = 2 }\n"
        + &goal("Tan", r#"{ happened = "Dawn", turns = 5 }"#);
    let green = "[[side.unit]]\nname = \"Relief\"\nfigures = { MAN = 3 }\narrives = { turn = 6 }";
    Draft { more: &more, green, tan: "" }.each(|game| {
        let mut later = taken_up(game.stand_until(4));
        assert_eq!((later.stand_until(1).turn(), later.board(GREEN).points), (4, vec![3, 0]));
        assert!(
            later.stand_until(5).places(1).is_empty() && later.stand_until(6).places(1).len() == 3
        );
        assert_eq!(later.result(&[]), (vec![TAN], 7));
    });
}

#[test]
fn goal_10_a_position_of_any_battle_has_its_survivors_where_they_stood() {
    let plots = shipped().iter().flat_map(|book| (0..6).map(|seed| any::random(book, seed)));
    for setup in games::built_in_ids().map(|id| games::built_in(id).unwrap()).chain(plots) {
        let everyone: Vec<SideId> = setup.field.side_ids().collect();
        let mut game = Game::of(setup, 1);
        if game.play_until(5, &everyone).0.verdict().is_some() {
            continue;
        }
        let mut later = taken_up(&game);
        let counts = |game: &Game| {
            let in_play = game.0.battle().strengths().into_iter().filter(|it| it.is_in_play());
            in_play.map(|it| (it.left - it.escaped, it.began - it.left)).collect::<Vec<_>>()
        };
        let plot = &game.0.setup().file;
        let has_waves =
            plot.side.iter().flat_map(|side| &side.unit).any(|unit| unit.returns.is_some());
        let lost = |game: &Game| counts(game).into_iter().map(|(_, lost)| lost).collect::<Vec<_>>();
        assert_eq!(lost(&later), lost(&game), "{}", plot.name);
        assert!(has_waves || counts(&later) == counts(&game), "{}", plot.name);
        let opening = later.0.record().events().next().unwrap().changes.clone();
        let was_near =
            |to| game.0.scene().placement.on_table().any(|(_, at)| at.within(Length::cm(25), to));
        assert!(
            opening
                .iter()
                .all(|it| !matches!(*it, crate::table::Change::Place { at, .. } if !was_near(at)))
        );
        later.result(&everyone);
    }
}
