// Generated from the Rust types. Refresh with `UPDATE_TYPES=1 cargo test typescript`.

export type Act = { 
/**
 * Made up by the sender, so that a repeat is applied once.
 */
id: string, side: SideId, prompt: number, answer: Answer, };

export type Advice = { 
/**
 * Whose army it is about, if it is about an army.
 */
side: SideId | null, text: string, rule: string, };

/**
 * Whole and decimal numbers are both numbers.
 */
export type Amount = number;

/**
 * A person's answer to a prompt. The rulebook turns it into an action, filling in what is left out.
 */
export type Answer = { 
/**
 * The id of an offer, "finish" or "hint".
 */
offer: string, 
/**
 * Those picked from `among` the offer's figures.
 */
figures: Array<FigureId>, 
/**
 * The gesture's points, in order.
 */
points: Array<Point>, 
/**
 * Where the preview's handles have been dragged, by their ids.
 */
handles: { [key in string]: Point }, 
/**
 * The choices made in the preview's settings, by their ids.
 */
settings: { [key in string]: string }, 
/**
 * For a query.
 */
numbers?: Array<number>, };

/**
 * What the armies of a game would cost, and where it would depart from the book.
 */
export type Appraisal = { 
/**
 * For each side that takes part.
 */
points: Array<number | null>, advice: Array<Advice>, 
/**
 * Those of every side, as they would be formed.
 */
units: Array<UnitInfo>, };

export type AreaEntry = { name: string, polygon?: Array<Array<Amount>> | null, line?: Array<Array<Amount>> | null, width?: Amount | null, at?: Array<Amount> | null, radius?: Amount | null, };

/**
 * An area's place in the mission's list of areas.
 */
export type AreaId = number;

export type AreaInfo = { id: AreaId, name: string, shape: Shape, };

export type Ask = { side: SideId, answer: Answer, };

export type Asked = { side: SideId, 
/**
 * Sent back with the answer.
 */
id: number, prompt: Prompt, 
/**
 * In a lesson, for the learner.
 */
tip: Tip | null, };

/**
 * Who is there. Everyone is told the same, so it holds no token.
 */
export type Attendance = { sides: Array<Attendant>, 
/**
 * Devices at the watchers' seat.
 */
watchers: number, };

export type Attendant = { 
/**
 * "person", or a bot's id.
 */
commander: string, 
/**
 * Null if the computer commands it.
 */
place: SeatPlace | null, devices: number, };

export type Balanced = { seed: number, stopped: boolean, 
/**
 * The side that is measured, with its allies.
 */
side: string, dial: Variable, verdict: string, 
/**
 * The share of the decided battles that was wanted for it.
 */
target: number, 
/**
 * The search, from the lowest value to the highest.
 */
trials: Array<Trial>, 
/**
 * The nearest value, played again on fresh seeds.
 */
best: Trial | null, 
/**
 * Its whole 95% interval is within five points of the target.
 */
met: boolean, 
/**
 * The scenario's file, with that value.
 */
scenario: string | null, warnings: Array<Warning>, };

export type Bar = { label: string, p: number, 
/**
 * "80%", and never "0%" or "100%" unless it is so.
 */
percent: string, 
/**
 * In lowest terms: "65/81".
 */
exact: string, };

export type BattleResult = { battle: number, 
/**
 * If it is null, it is read from the battle's finished game.
 */
report: Report | null, 
/**
 * It is meant to replace the result that the battle has.
 */
corrects: boolean, };

/**
 * `sides`, `units` and `figures` are listed by their ids.
 */
export type Battlefield = { name: string, description: string, rulebook: string, 
/**
 * The rulebook's title.
 */
game: string, play: Play, 
/**
 * How to win, in a sentence.
 */
goal: string, goal_rule: string, 
/**
 * The scenario's own goals and orders for units, apart from those that are secret.
 */
briefing: Array<Advice>, 
/**
 * GOAL-8: the units that begin in hiding. An enemy is not told the name of one that he has not seen.
 */
hidden: Array<UnitId>, 
/**
 * The places and things that they speak of.
 */
areas: Array<AreaInfo>, things: Array<ThingInfo>, 
/**
 * 0 is none.
 */
turn_limit: number, 
/**
 * What the book calls a turn.
 */
turn_name: string, phases: Array<string>, 
/**
 * The fallen are kept in view, beside the table.
 */
graveyard: boolean, 
/**
 * The height of terrain makes a difference.
 */
has_heights: boolean, 
/**
 * Nobody goes indoors, so buildings keep their roofs on.
 */
roofed: boolean, 
/**
 * Men can go into a forest, in a game where heights count.
 */
has_open_forests: boolean, 
/**
 * How tall a man of the book is, in a game that measures what each can see.
 */
statures: Statures | null, 
/**
 * The width of a hex, if the players may lay a hex mat to measure by.
 */
hexes: Length | null, 
/**
 * What each kind of figure costs, in a game whose armies are bought.
 */
prices: Array<Price>, 
/**
 * Where the scenario departs from what the book recommends. It can be played all the same.
 */
advice: Array<Advice>, measure: Measure, size: Size, terrain: Array<Terrain>, 
/**
 * What each kind of terrain on this table does in this game.
 */
legend: Array<Meaning>, 
/**
 * Each kind of figure on this table that is not as the book has it.
 */
toys: Array<TroopNote>, sides: Array<SideInfo>, units: Array<UnitInfo>, figures: Array<FigureInfo>, };

export type Branch = { turn: number, 
/**
 * A decision in that turn, as a review numbers it. Without one, play starts as the turn began.
 */
step?: number, 
/**
 * By side: "person", or a bot's id. If it is null, they stay as they were.
 */
commanders: Array<string> | null, };

/**
 * All that the builder needs to know of a game.
 */
export type BuilderGame = { id: string, title: string, kit: BuilderMenu, palette: Palette, 
/**
 * The usual toys on a bare table, and how that looks.
 */
bare: ScenarioFile, card: ScenarioCard, };

export type BuilderMenu = { 
/**
 * The usual one comes first.
 */
objectives: Array<ObjectiveChoice>, 
/**
 * The book's own figures.
 */
toys: Array<ToyChoice>, 
/**
 * What a unit may be tagged with.
 */
tags: Array<string>, 
/**
 * The usual one comes first.
 */
alignments: Array<string>, 
/**
 * A name for each side that the game can have.
 */
side_names: Array<string>, 
/**
 * Terrain may be left in the box, for the players to lay.
 */
has_box: boolean, 
/**
 * The picture of a side's camp, in a game that has them.
 */
camp: string | null, measure: Measure, 
/**
 * The usual width and depth, in that measure.
 */
table: [number, number], };

export type Button = { label: string, detail: string, picture: Picture | null, 
/**
 * It moves play on, where the others go into more detail.
 */
is_done: boolean, 
/**
 * It does again what was done last turn.
 */
is_repeat: boolean, };

export type CampaignBattle = { 
/**
 * Null if it was not fought on the screen.
 */
game: string | null, 
/**
 * By side.
 */
fielded: [Array<Soldier>, Array<Soldier>], 
/**
 * The figures that could be captured.
 */
engines: Array<number>, result: Settlement | null, 
/**
 * What the result paid.
 */
income: Array<LedgerEntry>, };

/**
 * A campaign as the list of campaigns shows it.
 */
export type CampaignCard = { id: string, name: string, standing: string, is_over: boolean, 
/**
 * Seconds since 1970. A move in one of its battles counts.
 */
updated: number, };

export type CampaignSeatView = { campaign: CampaignView, sides: Array<SideId>, 
/**
 * By battle: this seat's token there, or else the watchers'. Null if it has no game.
 */
tokens: Array<string | null>, 
/**
 * The battle under way has been fought to its end, and its result can be brought in.
 */
is_decided: boolean, 
/**
 * The losses and captures in the latest battle's game, if it was not fought to its end.
 */
so_far: Report | null, attendance: Attendance, };

export type CampaignSide = { name: string, commander: string, 
/**
 * A person commands it, and does its buying.
 */
buys: boolean, wins: number, 
/**
 * What its army costs, and the points that are left, once its order is paid for.
 */
worth: number, savings: number, wares: Array<Ware>, 
/**
 * What the sergeant would order, by kind.
 */
suggestion: { [key in string]: number }, advice: Array<Advice>, };

export type CampaignStage = { "type": "muster", battle: number, 
/**
 * The field whose turn it is.
 */
field: string, 
/**
 * Why it cannot begin yet.
 */
hindrance: Refusal | null, 
/**
 * Why it will be given up without a fight.
 */
forfeit: string | null, } | { "type": "battle", battle: number, field: string, } | { "type": "over", champion: Champion, };

export type CampaignView = { id: string, name: string, rulebook: string, 
/**
 * How many battles it has in all.
 */
length: number, stage: CampaignStage, sides: [CampaignSide, CampaignSide], 
/**
 * Those that have begun. The last one's result can be corrected.
 */
battles: Array<CampaignBattle>, ledger: Array<LedgerEntry>, 
/**
 * The rules behind each part of the screen.
 */
cites: Cites, };

export type CardFace = { 
/**
 * "A", "2" to "10", "J", "Q" or "K".
 */
rank: string, 
/**
 * "♠", "♣", "♥" or "♦".
 */
suit: string, red: boolean, };

export type CardRow = { side: SideId, label: string, cards: Array<CardFace>, };

export type Casualty = { figure: number, 
/**
 * The total of his return roll, if it was made with real dice.
 */
roll: number | null, };

export type Catalogue = { 
/**
 * The starter comes first.
 */
scenarios: Array<ScenarioCard>, 
/**
 * A guided first battle for each game. The learner commands the first side.
 */
lessons: Array<ScenarioCard>, 
/**
 * "person" first, then the default bot, then the other bots.
 */
commanders: Array<Commander>, 
/**
 * "person" first, and then the characters in which the computer commands real toys.
 */
real_table_commanders: Array<Commander>, campaign: Prospectus, };

/**
 * How the campaign ended.
 */
export type Champion = { 
/**
 * Null in a draw.
 */
winner: SideId | null, text: string, };

export type Chances = { 
/**
 * "At least one hit: 80% (65/81)"
 */
summary: string, 
/**
 * What the bars count: "hits".
 */
counting: string, bars: Array<Bar>, };

export type Change = { "type": "place", figure: FigureId, at: Point, facing: Heading, } | { "type": "walk", figure: FigureId, path: Path, facing: Heading, } | { "type": "face", figure: FigureId, facing: Heading, } | { "type": "pose", figure: FigureId, pose: Pose, } | { "type": "markers", figure: FigureId, markers: number, } | { "type": "wounds", figure: FigureId, wounds: number, } | { "type": "capture", figure: FigureId, captor: SideId | null, } | { "type": "breach", piece: PieceId, } | { "type": "lay", piece: Terrain, } | { "type": "prop", prop: Prop, } | { "type": "withdraw", prop: PropId, };

export type Chapter = { 
/**
 * 0 is the set-up.
 */
turn: number, 
/**
 * The place of its first event in the whole log.
 */
from: number, };

export type Character = "bold" | "careful" | "sly";

/**
 * What is agreed before a campaign.
 */
export type Charter = { name: string, sides: [CharterSide, CharterSide], 
/**
 * Heroes, wizards, knights and monsters may be bought.
 */
fantasy: boolean, rules: { [key in string]: RuleValue }, 
/**
 * Of every battle. If it is null, each field has its own.
 */
turn_limit: number | null, 
/**
 * Toys that may be bought besides the book's figures.
 */
troop?: Array<TroopEntry>, };

export type CharterSide = { name: string, 
/**
 * "person", or a bot's id.
 */
commander: string, 
/**
 * RM-20: its alignment.
 */
dark: boolean, };

export type Choice = { id: string, label: string, };

export type Cites = { buying: string, returns: string, winning: string, };

export type Clock = { 
/**
 * 0 while the table is being set up.
 */
turn: number, phase: string, };

export type Commander = { id: string, label: string, detail: string, 
/**
 * He plays for the computer unless another is chosen.
 */
usual: boolean, };

export type Comparison = { 
/**
 * The pairs that were played.
 */
battles: number, seed: number, stopped: boolean, 
/**
 * The side that is measured, with its allies.
 */
side: string, verdict: string, 
/**
 * Its share of the decided battles before and after, which is what the verdict is about.
 */
decided: [Share, Share], 
/**
 * Its wins among all the battles come first, and then the draws.
 */
differences: Array<Difference>, 
/**
 * Before and after.
 */
reports: [SeriesReport, SeriesReport], examples: [Array<Example>, Array<Example>], warnings: Array<Warning>, };

export type Concede = { side: SideId, };

/**
 * It has one of the keys from `turn` to `not`. Those after them say more about it.
 */
export type ConditionEntry = { turn?: Amount | null, roll?: Amount | null, holds?: string | null, reached?: string | null, left?: string | null, lost?: string | null, alive?: string | null, carried?: string | null, delivered?: string | null, destroyed?: string | null, happened?: string | null, points?: Amount | null, all?: Array<ConditionEntry> | null, any?: Array<ConditionEntry> | null, not?: ConditionEntry | null, turns?: Amount | null, figures?: Amount | null, by?: string | null, to?: string | null, };

export type Consent = { agree: boolean, 
/**
 * As for `Undo`.
 */
seen: number | null, };

/**
 * Changes how many of one kind a unit has.
 */
export type Count = { unit: UnitId, kind: string, count: number, };

export type DiceRow = { side: SideId, 
/**
 * "Rifles, needing 5"
 */
label: string, dice: Array<Die>, 
/**
 * How many of them in a row are added up to make one roll.
 */
per_roll: number, };

export type Die = { face: number, 
/**
 * It hit, or won.
 */
scored: boolean, };

export type Difference = { measure: string, label: string, 
/**
 * It is a share of the battles, and not an average.
 */
is_share: boolean, before: number, after: number, difference: number, 
/**
 * Null if there were too few battles to give one.
 */
ci95: [number, number] | null, 
/**
 * It is more than luck, allowing for there being several lines. Its interval is then clear of zero.
 */
detectable: boolean, };

export type Duel = { 
/**
 * "2 dice, each needing 4"
 */
text: string, 
/**
 * That it takes a life at least. Null if that depends on the table.
 */
chance: number | null, };

export type Edge = "south" | "north" | "west" | "east";

export type Ending = "losses" | "morale" | "objective" | "concession" | "turn-limit";

export type EndingCount = { ending: Ending, label: string, battles: number, };

export type EngineMessage = { "type": "request", method: string, path: string, } | { "type": "loaded", prefixes: Array<string>, rows: Array<[string, string]>, } | { "type": "not-stored", why: string, } | { "type": "forget" } | { "type": "work", task: EngineTask, } | { "type": "progress", id: string, report: string, } | { "type": "done", kind: TaskKind, id: string, result: string, } | { "type": "failed", kind: TaskKind, id: string, why: string, };

export type EngineOutcome = { 
/**
 * Prefixes of the rows that it lacked. If there are any, nothing has happened: have them
 * loaded, and send the message again.
 */
wanted: Array<string>, 
/**
 * Rows to store, or with null to delete: all or none, and before anything below is acted on.
 */
writes: Array<[string, string | null]>, reply: ReplyHead | null, tasks: Array<EngineTask>, 
/**
 * The ids of the jobs that are to stop.
 */
stopping: Array<string>, 
/**
 * A seat may be due an update.
 */
is_changed: boolean, };

/**
 * Slow work, for a spare worker.
 */
export type EngineTask = { kind: TaskKind, 
/**
 * Of the game or the job. If a task with this id is under way, this one may be dropped.
 */
id: string, work: string, };

/**
 * One thing that happened. Every seat is sent the same events, so none may hold a secret.
 */
export type Event = { 
/**
 * Its line in the log. Empty if there is nothing to say.
 */
text: string, 
/**
 * The line opens a turn, or ends the battle.
 */
heading: boolean, 
/**
 * The line is not the game's own doing, and nobody should miss it.
 */
urgent: boolean, rule: string | null, 
/**
 * Whose doing it was.
 */
side: SideId | null, 
/**
 * The turn and phase that begin here.
 */
clock: Clock | null, dice: Array<DiceRow>, cards: Array<CardRow>, luck: Luck | null, 
/**
 * Names a tune to play with it: "taps".
 */
sound: string | null, 
/**
 * Drawn only while the event is shown.
 */
marks: Array<Mark>, 
/**
 * After an undo, the scene to go back to.
 */
restore: Scene | null, 
/**
 * After an undo, how many of the events just before it no longer count.
 */
takes_back?: number, 
/**
 * These happen together.
 */
changes: Array<Change>, 
/**
 * Every token is taken off the table, before `tokens` are put on.
 */
sweep: boolean, tokens: Array<Token>, };

export type EventEntry = { name?: string | null, say?: string | null, when: ConditionEntry, };

export type Example = { label: string, seed: number, };

export type FairArmies = { stopped: boolean, 
/**
 * The two sides' names, and their toys by kind.
 */
sides: Array<string>, armies: [{ [key in string]: number }, { [key in string]: number }], 
/**
 * The first side's wins, on fresh seeds.
 */
share: Share, target: number, verdict: string, 
/**
 * The file of a battle between them, on the table that they were tried on.
 */
scenario: string, };

export type FairSplit = { 
/**
 * The percentage of the battles that the first side should win.
 */
target: number, };

/**
 * Where figures fell.
 */
export type Fallen = { 
/**
 * By side: the figures that it lost in each square, in all the battles.
 */
sides: Array<Array<number>>, columns: number, rows: number, 
/**
 * The width of each.
 */
square: Length, };

/**
 * A figure's place in the list of every unit's figures.
 */
export type FigureId = number;

export type FigureInfo = { unit: UnitId, 
/**
 * Names its picture.
 */
kind: string, label: string, 
/**
 * Words that vary its picture: "large", "undead".
 */
traits: Array<string>, 
/**
 * A letter or two to show beside it, where figures are known one by one.
 */
tag: string | null, 
/**
 * It is part of its side's strength, and not just for show.
 */
counts: boolean, radius: Length, lives: number, 
/**
 * How tall it is, in a game that measures what each figure can see.
 */
statures: Statures | null, };

export type Findings = { "type": "sim", study: Study, field: Battlefield, } | { "type": "compare", comparison: Comparison, } | { "type": "sweep", swept: Swept, } | { "type": "balance", balanced: Balanced, } | { "type": "price", price: ToyPrice, } | { "type": "fair", fair: FairArmies, } | { "type": "review", review: Review, };

export type FirstMove = { 
/**
 * The decided battles that went to the side which moved first.
 */
wins: Share, text: string, };

export type Fought = { battle: number, };

export type GameCard = { id: string, name: string, game: string, sides: Array<GameSide>, turn: number, result: string | null, 
/**
 * Seconds since 1970.
 */
updated: number, 
/**
 * The campaign that it is a battle of.
 */
campaign: string | null, 
/**
 * One for each side that a person commands, then any umpire's, and last the watchers'.
 */
seats: Array<Seat>, shelf: ListingKind, };

export type GameSide = { name: string, commander: string, 
/**
 * The first side of its team, which may be itself.
 */
team: SideId, };

export type Gesture = "choose" | "point" | "move";

export type GoalCount = { text: string, 
/**
 * Those that it decided.
 */
battles: number, };

export type GoalEntry = { side: string, points?: Amount | null, each_turn?: boolean | null, secret?: boolean | null, when: ConditionEntry, };

export type GoalLine = { side: SideId, text: string, 
/**
 * A line for each part: "Bridge held 1 turn of 2".
 */
progress: Array<string>, 
/**
 * It has won the battle, or has scored.
 */
is_gained: boolean, is_secret: boolean, 
/**
 * Those that it speaks of.
 */
areas: Array<AreaId>, };

export type Handful = { side: SideId, label: string, count: number, };

/**
 * A part of the answer that can be dragged to adjust it.
 */
export type Handle = { id: string, label: string, at: Point, radius: Length, 
/**
 * The figure that it stands for, if any.
 */
figure: FigureId | null, };

export type Handover = { side: SideId, to: Taker, };

/**
 * Degrees clockwise from north, 0 to 359.
 */
export type Heading = number;

/**
 * What a file has become, with its new id.
 */
export type Imported = { "type": "game", id: string, name: string, } | { "type": "replay", id: string, name: string, } | { "type": "campaign", id: string, name: string, };

/**
 * It has a `type`, as the answer for any other file has.
 */
export type ImportedZip = { "type": "everything" } & Unpacked;

export type Input = { "type": "switch" } | { "type": "count", least: number, most: number, } | { "type": "heads", most: number, } | { "type": "pick", choices: Array<string>, };

/**
 * A `side` is counted among those that take part, and a `dial` is a `Variable`'s id.
 */
export type Inquiry = { "type": "sim", } | { "type": "compare", side: SideId, other: NewGame | null, changes: { [key in string]: RuleValue }, } | { "type": "sweep", side: SideId, dial: string, span: Span, } | { "type": "balance", side: SideId, dial: string, span: Span, target: number | null, };

export type Inspection = { problems: Array<Problem>, 
/**
 * The table without what is at fault, if that leaves one that could be played.
 */
card: ScenarioCard | null, 
/**
 * The scenario as it was sent, in TOML.
 */
text: string, 
/**
 * Its lesson does not fit the table, and is left out.
 */
drops_lesson: boolean, };

export type Invitation = { 
/**
 * None, for the watchers.
 */
sides: Array<SideId>, link: string, 
/**
 * The link's QR code, as an SVG file.
 */
qr: string, };

export type Invitations = { 
/**
 * The one that the links use: 127.0.0.1 if there is no other.
 */
address: string, 
/**
 * This machine's, on the networks that it serves.
 */
addresses: Array<string>, seats: Array<Invitation>, };

/**
 * A job is over once it has `findings` or a `failure`.
 */
export type JobView = { id: string, 
/**
 * What it is doing now, with the battles played and planned for that.
 */
doing: string, played: number, planned: number, findings: Findings | null, failure: Refusal | null, };

export type JoinRequest = { scenario: ScenarioSource, 
/**
 * In order. Each may copy one of those before it.
 */
joiners: Array<Joiner>, };

export type Joined = { 
/**
 * The scenario with its new sides, which is played as a file is.
 */
text: string, card: ScenarioCard, };

export type Joiner = { 
/**
 * The side whose army and goals it copies.
 */
like: SideId, 
/**
 * It is on that side's team. If not, it fights for itself.
 */
is_ally: boolean, };

export type KeptToy = { kind: string, toy_box: ToyBoxView, };

/**
 * A line of the ledger.
 */
export type LedgerEntry = { side: SideId, text: string, 
/**
 * Less than 0 if they were spent.
 */
points: number, 
/**
 * The side's savings afterwards.
 */
balance: number, };

/**
 * A length in micrometres.
 */
export type Length = number;

export type LengthCount = { turns: number, battles: number, };

/**
 * The chance of one thing.
 */
export type Likelihood = { label: string, p: number, 
/**
 * "80%"
 */
percent: string, 
/**
 * "about 8 times in 10"
 */
often: string, 
/**
 * In lowest terms, unless that is too long to read.
 */
exact: string | null, };

/**
 * What sort of stored game it is.
 */
export type ListingKind = "game" | "replay" | "lab" | "damaged";

export type Lookout = { scenario: ScenarioFile, from: Point, };

/**
 * The hits that the event's side rolled, against the average for those dice.
 */
export type Luck = { expected: number, rolled: number, };

export type Mark = { "type": "path", points: Array<Point>, tone: Tone, } | { "type": "line", from: Point, to: Point, tone: Tone, } | { "type": "area", shape: Shape, tone: Tone, } | { "type": "label", at: Point, text: string, tone: Tone, } | { "type": "ring", figure: FigureId, tone: Tone, } | { "type": "sign", figure: FigureId, tone: Tone, } | { "type": "ghost", figure: FigureId, at: Point, facing: Heading | null, pose: Pose | null, tone: Tone, } | { "type": "terrain", piece: Terrain, } | { "type": "badge", unit: UnitId, kind: string, text: string, } | { "type": "counter", side: SideId, from: Point, at: Point, } | { "type": "shot", from: Point, to: Point, } | { "type": "ball", kind: string, from: Point, lands: Point, stops: Point, } | { "type": "glow", kind: string, at: Point, radius: Length, } | { "type": "burst", at: Point, radius: Length, };

/**
 * How one toy and another would fare at each other's hands.
 */
export type Matchup = { kind: string, label: string, picture: string, 
/**
 * The one toy's attack on this other.
 */
attack: Duel, 
/**
 * This other's attack on it.
 */
defence: Duel, };

export type Meaning = { kind: TerrainKind, text: string, rule: string, };

/**
 * What the players' ruler is marked in.
 */
export type Measure = "cm" | "in";

export type MyScenario = { id: string, name: string, 
/**
 * Its TOML, which is played as a file is.
 */
text: string, 
/**
 * Null if the rules no longer allow it, and then `problem` says why.
 */
card: ScenarioCard | null, 
/**
 * As the builder opens it. One that a stricter check now refuses still opens, to be mended.
 */
file: ScenarioFile | null, problem: string | null, };

export type NewBattle = { battle: number, 
/**
 * The id of a built-in or a saved scenario, or null for a battle whose result will only be entered.
 */
field: string | null, play?: Play, };

export type NewGame = { scenario: ScenarioSource, 
/**
 * By side: "person", or a bot's id. On a real table the computer's ids are its characters.
 */
commanders: Array<string>, 
/**
 * By side: those with the same number are allies. If it is empty, the scenario decides.
 */
teams: Array<number>, 
/**
 * Sides that stay in the box. The other lists still count them.
 */
left_out: Array<SideId>, counts: Array<Count>, rules: { [key in string]: RuleValue }, turn_limit: number | null, play?: Play, 
/**
 * On a real table: what distances are told in.
 */
ruler?: string, 
/**
 * By side: how many toys of each kind it has. They are formed into units, in place of its own.
 */
toys?: Array<{ [key in string]: number } | null>, 
/**
 * Toys of one's own that `counts` and `toys` may name. The game carries the ones that it uses.
 */
troops?: Array<TroopEntry>, };

export type NewJob = { 
/**
 * Its commanders must be bots.
 */
game: NewGame, inquiry: Inquiry, 
/**
 * For each scenario or value that is tried.
 */
battles: number, seed: number, };

export type ObjectiveChoice = { id: string, label: string, 
/**
 * The picture of the thing that its `at` places, if it has one.
 */
marker: string | null, has_flags: boolean, has_defender: boolean, };

export type ObjectiveEntry = { kind: string, at: Array<Amount> | null, 
/**
 * The name of the side that is besieged.
 */
defender: string | null, };

export type OddsChart = { title: string, 
/**
 * Null if it does not count anything.
 */
average: number | null, 
/**
 * Counts run from 0 with no gaps, so the bars of two answers line up.
 */
bars: Array<Likelihood>, };

export type OddsField = { flag: string, label: string, input: OddsInput, 
/**
 * What to start with, as it would be typed. If it is empty the flag can be left out.
 */
example: string, };

/**
 * A question, with all that is needed to ask it.
 */
export type OddsForm = { id: string, title: string, about: string, rule: string | null, fields: Array<OddsField>, 
/**
 * The options that bear on it.
 */
rules: Array<Rule>, };

export type OddsGame = { id: string, title: string, questions: Array<OddsForm>, };

export type OddsInput = { "type": "switch" } | { "type": "count", least: number, most: number, } | { "type": "distance", most: number, unit: string, } | { "type": "one", choices: Array<Choice>, } | { "type": "several", choices: Array<Choice>, } | { "type": "tally", choices: Array<Choice>, most: number, };

export type OddsView = { working: Array<string>, 
/**
 * What the asker most wants to know.
 */
headlines: Array<Likelihood>, charts: Array<OddsChart>, 
/**
 * Each possible outcome, once.
 */
outcomes: Array<Likelihood>, };

export type Offer = { id: string, label: string, 
/**
 * Tapping this unit chooses the offer.
 */
unit: UnitId | null, 
/**
 * Tapping this figure chooses the offer, sooner than one for his unit.
 */
figure: FigureId | null, 
/**
 * The player may pick any of these figures for it, and picking one chooses the offer. The
 * preview then has the marks and spots, and needs no point. If none is picked, it is for all.
 */
among: Array<FigureId>, 
/**
 * What to do once it is chosen, in one line.
 */
text: string, 
/**
 * The label of the button that sends it.
 */
confirm: string, gesture: Gesture, 
/**
 * Drawn while it is chosen: where the unit can go, what it can see.
 */
marks: Array<Mark>, 
/**
 * Points worth choosing, offered as buttons.
 */
spots: Array<Spot>, };

/**
 * A figure as a firer sees it: a rectangle, hidden from the foot up.
 */
export type Outline = { figure: FigureId, width: Length, height: Length, 
/**
 * For each of some equal upright strips, from the firer's left: the share of it that is hidden.
 */
hidden: Array<number>, caption: string, rule: string, };

export type PackPart = "campaign" | "reference" | "map" | "briefings" | "rosters" | "tokens" | "measures";

/**
 * Every shape is drawn round the origin.
 */
export type Palette = { pieces: Array<PaletteEntry>, 
/**
 * Its parts join at their ends.
 */
castle: Array<Terrain>, };

export type PaletteEntry = { label: string, 
/**
 * It has its kind's usual height.
 */
piece: Terrain, 
/**
 * The usual width of a line of it.
 */
width: Length, };

export type Panorama = { 
/**
 * From the north, with a letter for each square from the west. A man on foot there is seen
 * in the open (`.`), is seen in cover (`+`), or is hidden (`#`).
 */
rows: Array<string>, };

export type Paper = "a4" | "letter";

/**
 * Straight legs from a first point to a last. There is always at least one point.
 */
export type Path = Array<Point>;

export type Picture = { "type": "figure", figure: FigureId, } | { "type": "shelter", kind: TerrainKind, } | { "type": "hidden", share: number, } | { "type": "prone" } | { "type": "meeting", on_flank: boolean, };

/**
 * A piece's place in the scenario's list of terrain.
 */
export type PieceId = number;

/**
 * The place of every figure and prop, each listed by its id.
 */
export type Placement = { figures: Array<Stand>, props: Array<Prop>, 
/**
 * The pieces that players have laid, besides the scenario's own.
 */
terrain: Array<Terrain>, 
/**
 * The scenario's own pieces that have been opened or toppled.
 */
breached: Array<PieceId>, };

/**
 * Where the toys stand, and whose dice are rolled.
 */
export type Play = "screen" | "real-dice" | "real-table";

/**
 * Micrometres east and north of the table's south-west corner.
 */
export type Point = [number, number];

export type Pose = "boxed" | "standing" | "prone" | "dismounted" | "down" | "removed";

/**
 * What would come of an answer. It is legal unless there is a refusal.
 */
export type Preview = { refusal: Refusal | null, remarks: Array<Remark>, outline: Outline | null, sums: Array<Sum>, chances: Chances | null, marks: Array<Mark>, 
/**
 * For figures that have been picked, in place of the offer's.
 */
spots: Array<Spot>, handles: Array<Handle>, settings: Array<Setting>, };

export type Price = { kind: string, points: number, };

/**
 * What is to be printed.
 */
export type PrintOrder = { paper: Paper, 
/**
 * If it is empty, all that are usual.
 */
parts: Array<PackPart>, };

export type PrintRequest = { game: NewGame, order: PrintOrder, };

export type Problem = { 
/**
 * The way to the value at fault: "terrain.3.polygon", "side.0.unit.2.at".
 */
key: string, text: string, };

/**
 * What one side may do now. `finish`, or failing that the first offer as it stands, is always legal.
 */
export type Prompt = { 
/**
 * What to do, in one line.
 */
text: string, 
/**
 * Nobody else should watch this being answered.
 */
secret: boolean, offers: Array<Offer>, 
/**
 * The label of the button that ends this side's part in the phase: the offer "finish".
 */
finish: string | null, 
/**
 * There is nothing to decide but to finish. This can depend on the side's secrets.
 */
idle: boolean, 
/**
 * Everything has been decided. The offers are only for a change of mind.
 */
ready: boolean, 
/**
 * In place of offers: a question about real dice, or a real table.
 */
query: Query | null, };

/**
 * A thing that is fought over, such as a flag.
 */
export type Prop = { id: PropId, 
/**
 * Names its picture: "cone", "flag".
 */
kind: string, side: SideId | null, 
/**
 * Where it lies, or last lay.
 */
at: Point, carrier: FigureId | null, };

export type PropId = number;

/**
 * What a new campaign can be made of.
 */
export type Prospectus = { 
/**
 * The built-in scenarios on whose tables its battles may be fought.
 */
fields: Array<string>, 
/**
 * The keys of the options that shape a campaign most.
 */
chief_rules: [string, string], };

/**
 * All that a side buys for a battle. It replaces any earlier order.
 */
export type Purchase = { battle: number, side: SideId, figures: { [key in string]: number }, };

export type Query = { rule: string, 
/**
 * It is put to one side, but is about them all.
 */
is_for_all: boolean, reminders: Array<Remark>, 
/**
 * Each starts at its usual value, and goes in the answer's `numbers`.
 */
rows: Array<Row>, 
/**
 * A line to write on, which goes in the answer's `settings` as "words".
 */
line: QueryLine | null, 
/**
 * The answer's `offer` is the place of one in this list.
 */
buttons: Array<Button>, 
/**
 * In place of rows and buttons.
 */
throw: Throw | null, };

export type QueryLine = { label: string, 
/**
 * In characters.
 */
most: number, };

/**
 * How many of one kind a unit has.
 */
export type Rank = { unit: UnitId, kind: string, label: string, 
/**
 * The kind of figure that stands for it.
 */
picture: string, count: number, 
/**
 * The count with the handicap on.
 */
helped: number, };

/**
 * An action that was not allowed. Nothing has changed.
 */
export type Refusal = { 
/**
 * Stable, for programs: "too-far".
 */
code: string, 
/**
 * A sentence that a child can read.
 */
text: string, 
/**
 * The number of the rule that forbids it, if a rule does.
 */
rule: string | null, };

export type Remark = { text: string, rule: string, tone: Tone, };

/**
 * Names a seat that is to have a new link.
 */
export type Renewal = { sides: Array<SideId>, };

export type Replay = { field: Battlefield, 
/**
 * By side: "person", or a bot's id.
 */
commanders: Array<string>, events: Array<Event>, 
/**
 * The set-up, and then each turn.
 */
chapters: Array<Chapter>, 
/**
 * The turns that a new game can start from.
 */
branches: Array<number>, 
/**
 * Something has been put on the table. Beside a real one, nothing ever is.
 */
has_map: boolean, verdict: Verdict | null, };

export type ReplyHead = { status: number, content_type: string | null, 
/**
 * It is a copy of someone's work, and worth having even if the writes fail.
 */
is_file: boolean, };

/**
 * What happened in a battle. Figures are named by their ids in the campaign.
 */
export type Report = { 
/**
 * Null in a draw.
 */
winner: SideId | null, removed: Array<Casualty>, 
/**
 * The engines that ended the battle in their enemy's hands.
 */
captured: Array<number>, 
/**
 * The sides that took the enemy's baggage.
 */
baggage: Array<SideId>, 
/**
 * The sides that won the treasure, or another agreed prize.
 */
prize: Array<SideId>, 
/**
 * The loser conceded before any figure had been removed, and so gains no points.
 */
conceded_early?: boolean, };

/**
 * One of the lab's battles.
 */
export type Rerun = { game: NewGame, 
/**
 * By dial.
 */
changes: { [key in string]: RuleValue }, 
/**
 * The battle's own, from an example or the CSV. With a `number`, it is the job's.
 */
seed: number, 
/**
 * Counted from 1.
 */
number: number | null, };

export type ReturnRoll = { figure: Soldier, side: SideId, need: number, 
/**
 * Null if the total was typed in.
 */
faces: [number, number] | null, total: number, returned: boolean, };

export type Review = { stopped: boolean, 
/**
 * Their names.
 */
sides: Array<string>, 
/**
 * As each turn began, and then at the end.
 */
chances: Array<TurnChances>, 
/**
 * The share of the swings in those chances that the dice made. Choices made the rest.
 */
luck: number, verdict: string, 
/**
 * At most three, the costliest first.
 */
turning_points: Array<TurningPoint>, };

/**
 * The sum behind a throw, for a child to do first.
 */
export type Riddle = { question: string, answer: number, };

export type Row = { label: string, picture: Picture | null, input: Input, value: number, };

/**
 * One option, described for people.
 */
export type Rule = { key: string, label: string, rule: string, kind: RuleKind, value: RuleValue, default: RuleValue, 
/**
 * It changes nothing in a single battle.
 */
for_campaigns: boolean, };

export type RuleFile = { name: string, text: string, };

export type RuleKind = { "type": "switch" } | { "type": "choice", choices: Array<Choice>, } | { "type": "number", least: number, most: number, whole: boolean, unit: string, };

export type RulePage = { title: string, 
/**
 * Made from the project's own Markdown. Each rule has an element whose id is its number.
 */
html: string, };

export type RuleSet = { name: string, rulebook: string, 
/**
 * They go on top of a scenario's own.
 */
rules: { [key in string]: RuleValue }, };

export type RuleValue = boolean | number | string;

export type ScenarioCard = { 
/**
 * Null for a file that the user opened.
 */
id: string | null, field: Battlefield, opening: Scene, ranks: Array<Rank>, 
/**
 * Every kind of figure that a unit may hold: the book's, the ready-made toys, and the scenario's own.
 */
kinds: Array<Choice>, rules: Array<Rule>, };

export type ScenarioFile = { format: Amount, name: string, rulebook: string, description: string | null, turn_limit: Amount | null, 
/**
 * For a battle that is taken up in the middle.
 */
first_turn?: Amount, play?: Play, 
/**
 * On a real table: "cm" or "in", for the distances that people are told.
 */
ruler?: string, table: TableEntry, rules?: { [key in string]: RuleValue }, objective: ObjectiveEntry, troop?: Array<TroopEntry>, terrain?: Array<TerrainEntry>, 
/**
 * Pieces for the players to lay.
 */
box?: Array<TerrainEntry>, area?: Array<AreaEntry>, thing?: Array<ThingEntry>, goal?: Array<GoalEntry>, event?: Array<EventEntry>, side: Array<SideEntry>, };

export type ScenarioSource = { "type": "built-in", id: string, } | { "type": "file", name: string, text: string, };

/**
 * All that anyone looking at the table can see.
 */
export type Scene = { clock: Clock, placement: Placement, tokens: Array<Token>, };

/**
 * A scenario's own goals, as some sides know them.
 */
export type Scoreboard = { goals: Array<GoalLine>, 
/**
 * By side: its team's. It is empty if no goal that they know of scores.
 */
points: Array<number>, };

/**
 * Whoever knows the token commands its sides; the watchers' seat has none.
 */
export type Seat = { token: string, sides: Array<SideId>, place: SeatPlace, };

/**
 * Whose screens play a seat.
 */
export type SeatPlace = "host" | "guest" | "both";

export type SeatView = { game: string, 
/**
 * The campaign that it is a battle of.
 */
campaign: string | null, sides: Array<SideId>, 
/**
 * By side: "person", or a bot's id.
 */
commanders: Array<string>, field: Battlefield, 
/**
 * What its lesson teaches, in order. Empty if it is not a lesson.
 */
ideas: Array<string>, update: Update, };

/**
 * How a series of battles went. Wins and draws add up to `battles`.
 */
export type SeriesReport = { 
/**
 * How many were played.
 */
battles: number, 
/**
 * The same seed gives the same report, on any number of threads.
 */
seed: number, 
/**
 * The battles that nobody won.
 */
draws: number, 
/**
 * The wins and draws that the turn limit decided.
 */
by_turn_limit: number, 
/**
 * The average length of a battle.
 */
mean_turns: number, 
/**
 * The prompts answered, in all the battles.
 */
decisions: number, 
/**
 * In the scenario's order.
 */
sides: Array<SideReport>, 
/**
 * Reasons not to take these figures at face value.
 */
warnings: Array<Warning>, };

/**
 * One row of a form: choose one of a few.
 */
export type Setting = { id: string, label: string, detail: string, 
/**
 * Tapping this unit steps to the next choice.
 */
unit: UnitId | null, choices: Array<Choice>, chosen: string, };

/**
 * A result as it was applied. It is never worked out again.
 */
export type Settlement = { report: Report, text: string, returns: Array<ReturnRoll>, };

export type Shape = { "type": "polygon", corners: Array<Point>, } | { "type": "strip", line: Array<Point>, width: Length, } | { "type": "disc", at: Point, radius: Length, };

/**
 * So many out of so many.
 */
export type Share = { count: number, of: number, 
/**
 * 0 if there were none to count among.
 */
rate: number, 
/**
 * Wilson's 95% interval.
 */
ci95: [number, number], };

export type SideEntry = { name: string, edge: string | null, zone: Array<Array<Amount>> | null, flag: Array<Amount> | null, camp: Array<Amount> | null, team: string | number | boolean | null, alignment: string | null, 
/**
 * On a real table: the character in which the computer commands it.
 */
computer?: string, 
/**
 * What it has lost and scored before the battle begins.
 */
already_lost?: Amount, points?: Amount, 
/**
 * Stats for all of its figures.
 */
rules?: { [key in string]: RuleValue }, unit: Array<UnitEntry>, };

/**
 * A side's place in the scenario's list of sides.
 */
export type SideId = number;

export type SideInfo = { name: string, 
/**
 * What the game calls the side in this place. It has that colour, unless its own name has one.
 */
usual_name: string, edge: Edge, 
/**
 * Where it sets out its units.
 */
zone: Shape, 
/**
 * The first side of its team, which may be itself.
 */
team: SideId, 
/**
 * The losses that beat it, in a game that ends that way.
 */
beaten_at: number | null, 
/**
 * GOAL-10: its losses before the battle was taken up.
 */
already_lost?: number, 
/**
 * What its army costs, in a game with prices.
 */
points: number | null, 
/**
 * On a real table, if the computer commands it.
 */
computer?: Character, };

/**
 * How one side did.
 */
export type SideReport = { 
/**
 * Its name in the scenario.
 */
name: string, 
/**
 * The bot that played it.
 */
bot: string, 
/**
 * The battles that it won. A win shared by allies is counted for the first of them.
 */
wins: number, 
/**
 * The battles that it won, alone or with its allies.
 */
team_wins: number, 
/**
 * Its wins as a share of all the battles.
 */
win_rate: number, 
/**
 * Wilson's 95% interval for that share.
 */
ci95: [number, number], };

export type Situation = { 
/**
 * As on the command line, without their dashes. A switch is on if it is there.
 */
flags: { [key in string]: string }, rules: { [key in string]: RuleValue }, 
/**
 * Toys of one's own that the flags may name.
 */
troops?: Array<TroopEntry>, };

/**
 * The size of the table. Its south-west corner is the origin.
 */
export type Size = { width: Length, depth: Length, };

/**
 * A figure, who keeps his id and his name for the whole campaign.
 */
export type Soldier = { id: number, 
/**
 * Its word, among the campaign's troops.
 */
kind: string, name: string, };

/**
 * The values to try. What is left out is chosen to suit the number.
 */
export type Span = { from: number | null, to: number | null, step: number | null, };

export type Spot = { label: string, detail: string, at: Point, };

export type Stand = { at: Point, facing: Heading, pose: Pose, 
/**
 * Hits that stay on him.
 */
markers: number, 
/**
 * The lives that he has lost, if he has several.
 */
wounds?: number, 
/**
 * The side that has captured it, if it is not with its own.
 */
captor: SideId | null, };

export type StatLine = { key: string, 
/**
 * "How tough?"
 */
question: string, kind: RuleKind, step: number, value: RuleValue, 
/**
 * "3 lives"
 */
text: string, 
/**
 * It is not as the book's figure has it.
 */
is_changed: boolean, help: string, rule: string, };

/**
 * Heights above a figure's feet.
 */
export type Stature = { eye: Length, tall: Length, };

export type Statures = { standing: Stature, prone: Stature, };

export type Study = { 
/**
 * Fewer battles were played than were asked for.
 */
stopped: boolean, 
/**
 * Whether it is fair, in plain words.
 */
verdict: string, 
/**
 * Only those that happened.
 */
endings: Array<EndingCount>, 
/**
 * Each of the scenario's own goals that can win, and then winning on points if any battle was.
 */
goals: Array<GoalCount>, 
/**
 * Shortest first, and only those that happened.
 */
lengths: Array<LengthCount>, first_move: FirstMove | null, units: Array<UnitLosses>, fallen: Fallen, 
/**
 * A battle of each sort, to watch.
 */
examples: Array<Example>, 
/**
 * How many were played.
 */
battles: number, 
/**
 * The same seed gives the same report, on any number of threads.
 */
seed: number, 
/**
 * The battles that nobody won.
 */
draws: number, 
/**
 * The wins and draws that the turn limit decided.
 */
by_turn_limit: number, 
/**
 * The average length of a battle.
 */
mean_turns: number, 
/**
 * The prompts answered, in all the battles.
 */
decisions: number, 
/**
 * In the scenario's order.
 */
sides: Array<SideReport>, 
/**
 * Reasons not to take these figures at face value.
 */
warnings: Array<Warning>, };

/**
 * The arithmetic of a roll.
 */
export type Sum = { 
/**
 * Who rolls what: "5 rifle dice".
 */
label: string, 
/**
 * "4 + 1 forest + 1 being shot at = 6"
 */
text: string, rule: string, };

export type Swept = { seed: number, stopped: boolean, 
/**
 * The side that is measured, with its allies.
 */
side: string, dial: Variable, verdict: string, 
/**
 * The share of each team in an even battle.
 */
even: number, trials: Array<Trial>, 
/**
 * The values that the rules refused, and then each trial's own warnings.
 */
warnings: Array<Warning>, };

export type TableEntry = { unit: string, width: Amount, depth: Amount, };

/**
 * What is left out is as usual for the game.
 */
export type TableRequest = { table: TableEntry | null, 
/**
 * Each side's toys, by kind. One box serves both sides.
 */
toys: Array<{ [key in string]: number }>, 
/**
 * Toys of one's own that those may name. The scenario carries the ones that it uses.
 */
troops?: Array<TroopEntry>, 
/**
 * With none, the table is bare.
 */
seed: number | null, };

/**
 * Who is to command a side.
 */
export type Taker = { "type": "person", place: SeatPlace, keep_link: boolean, } | { "type": "computer", bot: string, };

export type Tally = { label: string, results: Array<string>, };

export type TaskKind = "turn" | "job";

export type Terrain = { kind: TerrainKind, shape: Shape, height: Length, };

export type TerrainEntry = { kind: string, polygon: Array<Array<Amount>> | null, line: Array<Array<Amount>> | null, width: Amount | null, at: Array<Amount> | null, radius: Amount | null, height: Amount | null, 
/**
 * Only in the box.
 */
count: Amount | null, };

export type TerrainKind = "hill" | "forest" | "fence" | "hedge" | "wall" | "ditch" | "building" | "water" | "bridge" | "road" | "rock" | "block" | "castle-wall" | "weak-wall" | "gate";

export type ThingEntry = { name: string, at: Array<Amount>, look?: string | null, };

export type ThingInfo = { prop: PropId, name: string, };

/**
 * It is answered by the offer "faces", with every face in `numbers`; by "tally", with the place of
 * a result for each tally; or by "roll", which has the program do it.
 */
export type Throw = { 
/**
 * A card's face is 1 if it is black and 2 if it is red.
 */
is_cards: boolean, handfuls: Array<Handful>, 
/**
 * A quicker way to say how they fell.
 */
tallies: Array<Tally>, 
/**
 * The result of this throw and the rest of its roll, all at once. It is answered by "whole".
 */
whole: Tally | null, 
/**
 * The most that the places of the tallies' results may add up to.
 */
most_tallied: number | null, sums: Array<Sum>, chances: Chances | null, riddle: Riddle | null, };

/**
 * What the coach of a lesson says, and the answer that he wants.
 */
export type Tip = { 
/**
 * A place in the lesson's ideas.
 */
idea: number, 
/**
 * Said one at a time.
 */
lines: Array<string>, 
/**
 * It is legal as it stands.
 */
answer: Answer, 
/**
 * The enemy unit that its point is on, if any.
 */
target: UnitId | null, };

/**
 * A mark that stays on the table until it is swept away, or replaced by one with its id.
 */
export type Token = { id: string, mark: Mark, };

/**
 * What a mark or remark means to the player who sees it.
 */
export type Tone = "plain" | "faint" | "good" | "warning" | "bad";

export type ToyBoxView = { rulebook: string, title: string, 
/**
 * Every kind: the book's, the ready-made toys, and then one's own.
 */
cards: Array<TroopCard>, 
/**
 * One's own toys, to send along wherever their kinds are named.
 */
troops: Array<TroopEntry>, 
/**
 * How many there are of each kind, for all sides together.
 */
owned: { [key in string]: Amount }, 
/**
 * Those, dealt out to two sides.
 */
shares: [{ [key in string]: number }, { [key in string]: number }], 
/**
 * What the book's figures and the ready-made toys are worth, in the commonest figure. Null is more than any number of them.
 */
prices: { [key in string]: number | null }, 
/**
 * Every picture that a toy may have.
 */
looks: Array<string>, };

export type ToyChoice = { kind: string, label: string, picture: string, 
/**
 * How many a side has in the usual box of toys.
 */
usual: number, 
/**
 * How many a new unit of them has. 0 if they only join other units.
 */
unit: number, 
/**
 * The usual one comes first.
 */
formations: Array<Choice>, };

export type ToyPrice = { kind: string, 
/**
 * The game's commonest kind.
 */
against: string, 
/**
 * How many of those one figure is worth.
 */
worth: number, 
/**
 * The upper end is null if the battles set no limit to it.
 */
ci95: [number, number | null], battles: number, seed: number, stopped: boolean, verdict: string, };

/**
 * A toy as it would be if it were kept.
 */
export type ToyTrial = { 
/**
 * Without any stat that has stopped making sense for it.
 */
toy: TroopEntry, card: TroopCard, matchups: Array<Matchup>, };

export type Trial = { value: number, battles: number, 
/**
 * The side's wins, among the battles that somebody won.
 */
share: Share, by_turn_limit: number, mean_turns: number, warnings: Array<Warning>, examples: Array<Example>, };

export type TrialBattle = { kind: string, 
/**
 * The second side has the toy, and not the first.
 */
against: boolean, };

export type TroopCard = { origin: TroopOrigin, 
/**
 * The kind that it is made from, unless it is the book's.
 */
like: string | null, 
/**
 * How it differs from the book's figure, in a line.
 */
summary: string, weapon: Choice, 
/**
 * What it may have instead. It is empty if there is no choice.
 */
weapons: Array<Choice>, 
/**
 * Only those that mean something for it.
 */
stats: Array<StatLine>, beats: Array<string>, beaten_by: Array<string>, kind: string, label: string, picture: string, 
/**
 * How many a side has in the usual box of toys.
 */
usual: number, 
/**
 * How many a new unit of them has. 0 if they only join other units.
 */
unit: number, 
/**
 * The usual one comes first.
 */
formations: Array<Choice>, };

export type TroopEntry = { kind: string, 
/**
 * The kind that it starts as a copy of.
 */
like: string, name?: string, 
/**
 * One of them, and several.
 */
nouns?: [string, string], look?: string, 
/**
 * Each one makes a unit by itself, when toys are only counted.
 */
alone?: boolean, beats?: Array<string>, beaten_by?: Array<string>, };

/**
 * A kind on the table that is not as the book has it.
 */
export type TroopNote = { label: string, picture: string, 
/**
 * The units that have it, if it is only their rules that make it so.
 */
whose: string | null, summary: string, 
/**
 * Its stats that are changed.
 */
stats: Array<StatLine>, };

export type TroopOrigin = "book" | "ready-made" | "own";

export type TurnChances = { 
/**
 * It is null at the end of the battle.
 */
turn: number | null, 
/**
 * By side: its chance of winning, where a draw is shared.
 */
sides: Array<number>, };

export type TurningPoint = { turn: number, side: SideId, 
/**
 * Its place among the game's steps, from which a branch can start.
 */
step: number, 
/**
 * How many events of the log came before it.
 */
events: number, 
/**
 * The side's chance after what it did, and after the better move.
 */
played: number, better: number, 
/**
 * What that move is, and then what it would have gained.
 */
advice: string, gain: string, rule: string, marks: Array<Mark>, };

export type Undo = { 
/**
 * How many events the sender has seen. If there have been more, it is refused as stale.
 */
seen: number | null, };

/**
 * What would come of asking for an undo.
 */
export type UndoOffer = { "type": "no", why: Refusal, } | { "type": "free" } | { "type": "ask", 
/**
 * The step that it would take back. Of several seats at one screen, the latest asks.
 */
step: number, };

export type UndoRequest = { by: SideId, rolled: boolean, 
/**
 * The sides that have yet to agree.
 */
waiting: Array<SideId>, };

export type UnitEntry = { name: string, at: Array<Amount> | null, facing: Amount | null, formation: string | null, tags?: Array<string>, figures: { [key in string]: Amount }, 
/**
 * Stats for all of its figures, on top of its side's.
 */
rules?: { [key in string]: RuleValue }, 
/**
 * An edge or an area.
 */
enters?: string, 
/**
 * How many times it comes back after being wiped out.
 */
returns?: Amount, hidden?: boolean, 
/**
 * It is in reserve until this is true.
 */
arrives?: ConditionEntry, 
/**
 * It may not move until this is true.
 */
waits?: ConditionEntry, };

/**
 * A unit's place in the list of every side's units.
 */
export type UnitId = number;

export type UnitInfo = { name: string, side: SideId, 
/**
 * GOAL-6: how many times it comes back after being wiped out.
 */
returns?: number, };

export type UnitLosses = { side: SideId, name: string, figures: number, mean_lost: number, };

/**
 * What came of importing a zip file.
 */
export type Unpacked = { added: number, 
/**
 * How many were here already, and so were not added again.
 */
present: number, 
/**
 * A sentence for each thing that could not be imported, or was never saved.
 */
problems: Array<string>, };

export type Update = { 
/**
 * The place of the first of `events` in the whole log.
 */
from: number, events: Array<Event>, 
/**
 * After all of them.
 */
scene: Scene, 
/**
 * This seat's own face-down tokens. Each replaces the scene's token with its id.
 */
secrets: Array<Token>, 
/**
 * The scenario's own goals, as far as this seat knows them.
 */
scoreboard: Scoreboard, 
/**
 * In a battle with hidden units, the field as this seat now knows it.
 */
field: Battlefield | null, waiting: Array<SideId>, prompts: Array<Asked>, 
/**
 * In a lesson, the places in `ideas` of those that the learner has done.
 */
stars: Array<number>, undo: UndoOffer, undo_request: UndoRequest | null, verdict: Verdict | null, 
/**
 * Why the computer has stopped playing, if it has.
 */
trouble: string | null, attendance: Attendance, 
/**
 * This seat's token at the rematch, once the host has started one.
 */
rematch: string | null, };

export type Variable = { 
/**
 * An option's key, "turn_limit", "Green/Able squad/rifleman", "tank/lives" or "Green/rules/to_hit".
 */
id: string, label: string, 
/**
 * "Armies", "Toys" or "Rules".
 */
group: string, kind: RuleKind, value: RuleValue, 
/**
 * For a number, a range that is worth sweeping.
 */
suggested: [number, number] | null, };

/**
 * An outcome as it is announced.
 */
export type Verdict = { winners: Array<SideId>, text: string, rule: string, by_turn_limit: boolean, turns: number, };

/**
 * One kind of figure in a side's army.
 */
export type Ware = { kind: string, label: string, picture: string, points: number, 
/**
 * The names of those that it has already.
 */
veterans: Array<string>, ordered: number, can_add: boolean, };

/**
 * A reason to doubt a result, such as that many battles ran out of turns.
 */
export type Warning = { 
/**
 * A name for the kind of warning that will not change, such as `"turn-limit"`.
 */
code: string, 
/**
 * What is wrong, in plain words.
 */
text: string, };

/**
 * What a page needs to know before it shows anything.
 */
export type Welcome = { 
/**
 * The caller may use the host's routes.
 */
host: boolean, 
/**
 * Other devices can reach the server.
 */
lan: boolean, };
