//! Takes a message, and gives its outcome.

use std::collections::HashMap;

use http::Method;
use percent_encoding::percent_decode_str;

use super::host::BrowserHost;
use super::message::{ReplyHead, TaskKind};
use super::tasks::TaskRunner;
use super::{EngineMessage, EngineOutcome, Platform};
use crate::api::seats::Since;
use crate::api::{self, Answered, ApiHost, Reply, Request, Route, campaign_seats};
use crate::session::{Failure, StoreError};

pub struct Engine {
    host: BrowserHost,
    routers: HashMap<Method, matchit::Router<Route<BrowserHost>>>,
    runner: TaskRunner,
}

impl Engine {
    pub fn new(platform: Platform) -> Self {
        // There are no sockets. After each change the page asks for what one would have sent.
        let news = |path, answer| Route::<BrowserHost> { method: Method::GET, path, answer };
        let live = [
            news("/seats/{token}/live", update),
            news("/campaign-seats/{token}/live", campaign_seats::show),
        ];
        let mut routers = HashMap::<_, matchit::Router<_>>::new();
        for route in api::routes().into_iter().chain(live) {
            let router = routers.entry(route.method.clone()).or_default();
            router.insert(route.path, route).expect("no two routes clash");
        }
        Self { host: BrowserHost::new(platform), routers, runner: TaskRunner::new(platform) }
    }

    /// The bytes that it gives are the reply's body.
    pub fn handle(&mut self, message: EngineMessage, body: &[u8]) -> (EngineOutcome, Vec<u8>) {
        if matches!(message, EngineMessage::NotStored { .. }) {
            self.take_back();
        }
        self.host.store.rows.get_mut().settle();
        let reply = self.carry_out(message, body).map(|it| it.unwrap_or_else(Reply::from));
        let (tasks, has_news) = (self.host.tasks.take(), self.host.has_news.take());
        let rows = self.host.store.rows.get_mut();
        let wanted = rows.take_wanted();
        if !wanted.is_empty() {
            if rows.mark() > 0 || !tasks.is_empty() {
                self.take_back();
            }
            return (EngineOutcome { wanted, ..EngineOutcome::default() }, Vec::new());
        }
        let writes = rows.changes();
        let head = |it: &Reply| ReplyHead {
            status: it.status.as_u16(),
            content_type: it.content_type,
            is_file: it.is_file,
        };
        let outcome = EngineOutcome {
            is_changed: has_news || !writes.is_empty(),
            reply: reply.as_ref().map(head),
            stopping: self.host.jobs().stopping(),
            wanted,
            writes,
            tasks,
        };
        (outcome, reply.map(|reply| reply.body).unwrap_or_default())
    }

    /// The open games have played what the rows no longer have.
    fn take_back(&mut self) {
        self.host.store.rows.get_mut().roll_back_to(0);
        self.host.close_all();
    }

    fn carry_out(&mut self, message: EngineMessage, body: &[u8]) -> Option<Answered> {
        let host = &self.host;
        // What is heard of a game or a job that has since gone is dropped.
        match message {
            EngineMessage::Request { method, path } => {
                return Some(self.answer(&method, &path, body));
            }
            EngineMessage::NotStored { why } => {
                return Some(Err(StoreError::Unavailable(why).into()));
            }
            EngineMessage::Work { task } => {
                return Some(self.runner.run(&task).map(|result| Reply::of(Reply::JSON, result)));
            }
            EngineMessage::Loaded { prefixes, rows } => {
                host.store.rows.borrow_mut().load(prefixes, rows)
            }
            EngineMessage::Forget => {
                host.store.rows.take();
                host.close_all();
            }
            EngineMessage::Progress { id, report } => {
                host.jobs().get(&id).ok()?.progress.copy(serde_json::from_str(&report).ok()?);
            }
            EngineMessage::Done { kind: TaskKind::Turn, id, result } => {
                host.visit(&id, |game| ((), game.end_written_turn(&host.store, &result))).ok()?;
            }
            EngineMessage::Failed { kind: TaskKind::Turn, id, why } => {
                host.visit(&id, |game| (game.give_up_computer_turn(Failure::fault(why)), None))
                    .ok()?;
            }
            EngineMessage::Done { kind: TaskKind::Job, id, result } => {
                let ended =
                    serde_json::from_str(&result).unwrap_or_else(|why| Failure::fault(why).into());
                host.jobs().get(&id).ok()?.conclusion.get_or_init(|| ended);
            }
            EngineMessage::Failed { kind: TaskKind::Job, id, why } => {
                host.jobs().get(&id).ok()?.conclusion.get_or_init(|| Failure::fault(why).into());
            }
        }
        None
    }

    fn answer(&self, method: &str, path: &str, body: &[u8]) -> Answered {
        let (path, query) = path.split_once('?').unwrap_or((path, ""));
        let router = method.parse::<Method>().ok().and_then(|method| self.routers.get(&method));
        let found =
            router.and_then(|it| it.at(path).ok()).ok_or_else(|| Failure::not_found("route"))?;
        let names =
            found.params.iter().map(|(_, it)| percent_decode_str(it).decode_utf8_lossy().into());
        let request = Request { names: names.collect(), query, is_json: true, body: Ok(body) };
        (found.value.answer)(&self.host, &request)
    }
}

fn update(host: &BrowserHost, request: &Request) -> Answered {
    let (token, Since { from }) = (request.name(), request.query()?);
    Reply::json(
        &host.watch_game(&host.game_of(token)?, |it, devices| it.update(token, from, devices))?,
    )
}
