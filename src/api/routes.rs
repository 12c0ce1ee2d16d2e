//! The list of routes. A host adds only those that are about its own network or sockets.

use http::Method;

use super::builder::{self, mine, sight};
use super::lab::{house_rules, jobs};
use super::{
    Answered, ApiHost, Request, campaign_seats, campaigns, catalogue, everything, games, importing,
    odds, print, replays, seats, toy_box,
};

pub struct Route<H> {
    pub method: Method,
    pub path: &'static str,
    pub answer: fn(&H, &Request) -> Answered,
}

pub fn routes<H: ApiHost>() -> Vec<Route<H>> {
    let route = |method, path, answer| Route::<H> { method, path, answer };
    vec![
        route(Method::GET, "/catalogue", catalogue::catalogue),
        route(Method::GET, "/rules/{rulebook}", catalogue::rules),
        route(Method::POST, "/scenarios/read", catalogue::read_scenario),
        route(Method::POST, "/scenarios/add-sides", catalogue::add_sides),
        route(Method::GET, "/games", games::list),
        route(Method::POST, "/games", games::create),
        route(Method::POST, "/games/appraise", games::appraise),
        route(Method::GET, "/games/{id}", games::show),
        route(Method::DELETE, "/games/{id}", games::delete),
        route(Method::POST, "/games/{id}/rematch", games::rematch),
        route(Method::POST, "/games/{id}/handovers", games::hand_over),
        route(Method::POST, "/games/{id}/renewals", games::renew),
        route(Method::GET, "/games/{id}/replay", replays::replay),
        route(Method::GET, "/games/{id}/report", replays::report),
        route(Method::GET, "/games/{id}/export", replays::export),
        route(Method::POST, "/games/{id}/export", replays::export_whole),
        route(Method::POST, "/games/{id}/branch", replays::branch),
        route(Method::POST, "/games/{id}/review", replays::review),
        route(Method::POST, "/games/{id}/scenario", mine::add_position),
        route(Method::POST, "/games/{id}/keep", replays::keep),
        route(Method::GET, "/seats/{token}", seats::show),
        route(Method::GET, "/seats/{token}/opening", seats::opening),
        route(Method::POST, "/seats/{token}/join", seats::join),
        route(Method::POST, "/seats/{token}/preview", seats::preview),
        route(Method::POST, "/seats/{token}/actions", seats::act),
        route(Method::POST, "/seats/{token}/undo", seats::undo),
        route(Method::POST, "/seats/{token}/undo/consent", seats::consent),
        route(Method::POST, "/seats/{token}/concede", seats::concede),
        route(Method::GET, "/seats/{token}/replay", replays::replay_at_seat),
        route(Method::GET, "/seats/{token}/report", replays::report_at_seat),
        route(Method::GET, "/seats/{token}/export", replays::export_at_seat),
        route(Method::POST, "/seats/{token}/print", print::seated),
        route(Method::GET, "/campaigns", campaigns::list),
        route(Method::POST, "/campaigns", campaigns::create),
        route(Method::GET, "/campaigns/{id}", campaigns::show),
        route(Method::DELETE, "/campaigns/{id}", campaigns::delete),
        route(Method::POST, "/campaigns/{id}/purchases", campaigns::purchase),
        route(Method::POST, "/campaigns/{id}/battles", campaigns::begin),
        route(Method::POST, "/campaigns/{id}/results", campaigns::settle),
        route(Method::GET, "/campaigns/{id}/seats", campaigns::seats),
        route(Method::POST, "/campaigns/{id}/handovers", campaigns::hand_over),
        route(Method::POST, "/campaigns/{id}/export", replays::export_campaign),
        route(Method::POST, "/campaigns/{id}/print", print::campaign),
        route(Method::GET, "/campaign-seats/{token}", campaign_seats::show),
        route(Method::POST, "/campaign-seats/{token}/join", campaign_seats::join),
        route(Method::POST, "/campaign-seats/{token}/purchases", campaign_seats::purchase),
        route(Method::POST, "/campaign-seats/{token}/results", campaign_seats::settle),
        route(Method::POST, "/export", everything::export),
        route(Method::POST, "/import", importing::import),
        route(Method::GET, "/builder/games", builder::games),
        route(Method::POST, "/builder/games/{rulebook}/new", builder::new),
        route(Method::POST, "/builder/open", builder::open),
        route(Method::POST, "/builder/check", builder::check),
        route(Method::POST, "/builder/sight", sight::look),
        route(Method::GET, "/scenarios/mine", mine::list),
        route(Method::POST, "/scenarios/mine", mine::add),
        route(Method::PUT, "/scenarios/mine/{id}", mine::replace),
        route(Method::DELETE, "/scenarios/mine/{id}", mine::delete),
        route(Method::GET, "/toy-boxes", toy_box::list),
        route(Method::POST, "/toy-boxes", toy_box::upload),
        route(Method::GET, "/toy-boxes/{rulebook}", toy_box::show),
        route(Method::GET, "/toy-boxes/{rulebook}/file", toy_box::download),
        route(Method::PUT, "/toy-boxes/{rulebook}/owned", toy_box::count),
        route(Method::PUT, "/toy-boxes/{rulebook}/toys", toy_box::keep_toy),
        route(Method::DELETE, "/toy-boxes/{rulebook}/toys", toy_box::delete_toy),
        route(Method::POST, "/toy-boxes/{rulebook}/try", toy_box::try_toy),
        route(Method::POST, "/toy-boxes/{rulebook}/battle", toy_box::battle),
        route(Method::POST, "/toy-boxes/{rulebook}/price", toy_box::price),
        route(Method::POST, "/toy-boxes/{rulebook}/fair", toy_box::make_fair),
        route(Method::POST, "/lab/dials", jobs::variables),
        route(Method::POST, "/lab/jobs", jobs::start),
        route(Method::GET, "/lab/jobs/{id}", jobs::show),
        route(Method::POST, "/lab/jobs/{id}/stop", jobs::stop),
        route(Method::GET, "/lab/jobs/{id}/battles.csv", jobs::csv),
        route(Method::POST, "/lab/replays", jobs::replay),
        route(Method::GET, "/lab/house-rules", house_rules::list),
        route(Method::POST, "/lab/house-rules", house_rules::add),
        route(Method::PUT, "/lab/house-rules", house_rules::keep),
        route(Method::DELETE, "/lab/house-rules", house_rules::delete),
        route(Method::GET, "/lab/house-rules/file", house_rules::download),
        route(Method::POST, "/lab/house-rules/file", house_rules::upload),
        route(Method::GET, "/odds", odds::games),
        route(Method::POST, "/odds/{game}", odds::game),
        route(Method::POST, "/odds-forms/{game}", odds::game_with_toys),
        route(Method::POST, "/odds/{game}/{question}", odds::answer),
        route(Method::POST, "/odds/{game}/{question}/csv", odds::csv),
        route(Method::POST, "/print", print::planned),
        // On the site the page answers these, with a typesetter that it fetches when it is needed.
        #[cfg(host)]
        route(Method::POST, "/print/pdf", |host, it| print::pdf(print::planned(host, it)?)),
        #[cfg(host)]
        route(Method::POST, "/seats/{token}/print/pdf", |host, it| {
            print::pdf(print::seated(host, it)?)
        }),
        #[cfg(host)]
        route(Method::POST, "/campaigns/{id}/print/pdf", |host, it| {
            print::pdf(print::campaign(host, it)?)
        }),
    ]
}
