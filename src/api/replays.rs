//! Routes for looking back at a game and for copying it: replays, reports, branches and files.

use super::games::{card, open_new};
use super::lab::{Errand, jobs};
use super::{Answered, ApiHost, Reply, Request};
use crate::format::save;
use crate::paper;
use crate::session::{self, Branch, Failure, Library, Store, disclosed_record, open_record};

pub fn replay(host: &impl ApiHost, request: &Request) -> Answered {
    replay_of(host, request.name())
}

pub fn replay_at_seat(host: &impl ApiHost, request: &Request) -> Answered {
    replay_of(host, &host.game_of(request.name())?)
}

fn replay_of(host: &impl ApiHost, id: &str) -> Answered {
    Reply::json(&open_record(host.store(), id)?.replay())
}

pub fn report(host: &impl ApiHost, request: &Request) -> Answered {
    report_of(host, request.name())
}

pub fn report_at_seat(host: &impl ApiHost, request: &Request) -> Answered {
    report_of(host, &host.game_of(request.name())?)
}

fn report_of(host: &impl ApiHost, id: &str) -> Answered {
    Ok(Reply::file(Reply::HTML, paper::report(&open_record(host.store(), id)?.replay())))
}

pub fn export(host: &impl ApiHost, request: &Request) -> Answered {
    public_file_of(host, request.name())
}

pub fn export_at_seat(host: &impl ApiHost, request: &Request) -> Answered {
    public_file_of(host, &host.game_of(request.name())?)
}

fn public_file_of(host: &impl ApiHost, id: &str) -> Answered {
    let record = session::public_record(open_record(host.store(), id)?)?;
    Ok(Reply::file(Reply::JSON, save::write(&record)))
}

pub fn export_whole(host: &impl ApiHost, request: &Request) -> Answered {
    Ok(Reply::file(Reply::JSON, save::write(&disclosed_record(host, request.name())?)))
}

pub fn export_campaign(host: &impl ApiHost, request: &Request) -> Answered {
    let record = |game: &str| disclosed_record(host, game).map(Some);
    let copy = host.alone(|| host.store().campaign_copy(request.name(), record))?;
    let copy = copy.ok_or_else(|| Failure::not_found("campaign"))?;
    Ok(Reply::file(Reply::JSON, save::write_campaign(&copy)))
}

pub fn branch(host: &impl ApiHost, request: &Request) -> Answered {
    let branch: Branch = request.json()?;
    open_new(host, &session::branch(host, request.name(), branch)?)
}

pub fn review(host: &impl ApiHost, request: &Request) -> Answered {
    let game = open_record(host.store(), request.name())?;
    jobs::begin(host, &Errand::Review(save::write(&game.record)))
}

pub fn keep(host: &impl ApiHost, request: &Request) -> Answered {
    host.library().keep_lab_battle(request.name())?;
    card(host, request.name())
}
