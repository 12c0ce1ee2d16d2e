CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    -- The version of the record's shape.
    format INTEGER NOT NULL,
    -- Counts its changes, so that none is lost to another made at the same time.
    revision INTEGER NOT NULL,
    -- What the list of campaigns shows.
    name TEXT NOT NULL,
    standing TEXT NOT NULL,
    is_over INTEGER NOT NULL,
    updated REAL NOT NULL,
    record TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    campaign TEXT REFERENCES campaigns,
    scenario TEXT NOT NULL,
    -- The bits of an unsigned number.
    seed INTEGER NOT NULL,
    -- What the list of games shows, so that listing opens no game.
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    sides TEXT NOT NULL,
    commanders TEXT NOT NULL,
    turn INTEGER NOT NULL,
    result TEXT,
    updated REAL NOT NULL,
    -- "game", "replay" or "lab".
    shelf TEXT NOT NULL,
    -- The rulebook's state after the last step.
    latest TEXT NOT NULL
) STRICT;

CREATE INDEX games_of_campaign ON games (campaign) WHERE campaign NOT NULL;

CREATE TABLE steps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

CREATE TABLE seats (
    token TEXT PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    sides TEXT NOT NULL,
    -- Whose screens play it.
    place TEXT NOT NULL
) STRICT;

CREATE INDEX seats_of_game ON seats (game);

CREATE TABLE campaign_seats (
    token TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    sides TEXT NOT NULL,
    place TEXT NOT NULL
) STRICT;

CREATE TABLE rule_sets (
    rulebook TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (rulebook, name)
) STRICT;

-- "My scenarios", each as the TOML that the command line reads.
CREATE TABLE scenarios (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;
