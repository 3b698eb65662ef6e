-- Every migration runs unchanged on SQLite and PostgreSQL. Times are Unix microseconds.

-- +goose Up
CREATE TABLE players (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    token_hash   BYTEA NOT NULL UNIQUE,
    code_hash    BYTEA UNIQUE, -- of a transfer code
    code_expires BIGINT,
    banned       BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE runs (
    id        TEXT PRIMARY KEY,
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    digest    BYTEA NOT NULL, -- by which a run that is sent again is known
    sent      BIGINT NOT NULL,
    witnessed BOOLEAN NOT NULL,
    status    TEXT NOT NULL CHECK (status IN ('pending', 'verified', 'refused')),
    reason    TEXT NOT NULL DEFAULT '',
    board     TEXT, -- on which a verified run's final score is ranked
    UNIQUE (player, digest)
);
CREATE INDEX pending_runs ON runs (player) WHERE status = 'pending';

-- A refused run has no replay, landmarks or scores.
CREATE TABLE replays (
    run  TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    file BYTEA NOT NULL
);

-- The few checkpoints of each run by which a copy finds its original.
CREATE TABLE landmarks (
    run  TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    hash BIGINT NOT NULL,
    PRIMARY KEY (run, hash)
);
CREATE INDEX landmarks_by_hash ON landmarks (hash);

-- What each verified run scored on each of its boards. A player's best is their line there.
CREATE TABLE scores (
    run       TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    board     TEXT NOT NULL,
    player    TEXT NOT NULL,
    score     BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time sent, so that a board's order descends in every column
    witnessed BOOLEAN NOT NULL, -- as its run is, which a page then need not look up
    wave      INTEGER NOT NULL,
    won       BOOLEAN NOT NULL,
    ticks     INTEGER NOT NULL,
    pilots    TEXT NOT NULL,
    best      BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (run, board)
);
CREATE INDEX scores_by_player ON scores (player, board, score, seniority, run);
CREATE UNIQUE INDEX lines_by_player ON scores (player, board) WHERE best;
CREATE INDEX lines_in_order ON scores (board, score, seniority, run) WHERE best;

-- Each board's tree of counts, which gives a rank without counting lines.
CREATE TABLE counts (
    board TEXT NOT NULL,
    node  BIGINT NOT NULL,
    lines BIGINT NOT NULL,
    PRIMARY KEY (board, node)
);

-- Who sat beside whom in a room, by the run's seed.
CREATE TABLE partners (
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    seed    BIGINT NOT NULL,
    partner TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, seed, partner)
);
CREATE INDEX partners_by_partner ON partners (partner);

-- A room is in the memory of one copy, which renews its line here.
CREATE TABLE rooms (
    id         TEXT PRIMARY KEY,
    code_hash  BYTEA NOT NULL UNIQUE,
    watch_hash BYTEA NOT NULL UNIQUE,
    address    TEXT NOT NULL, -- of that copy
    setup      TEXT NOT NULL, -- JSON
    listing    TEXT,          -- JSON, while anyone may watch
    score      BIGINT NOT NULL,
    expires    BIGINT NOT NULL
);

-- Any copy gives out a ticket, and the room's own takes it.
CREATE TABLE tickets (
    hash    BYTEA PRIMARY KEY,
    room    TEXT NOT NULL,
    role    TEXT NOT NULL,
    proof   BYTEA NOT NULL,
    player  TEXT NOT NULL,
    bot     BOOLEAN NOT NULL,
    expires BIGINT NOT NULL
);
