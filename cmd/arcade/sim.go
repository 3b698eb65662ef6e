//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"strings"
	"sync"

	"github.com/arcade/arcade/cmd/internal/choice"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// simFlags are the flags that only sim has.
type simFlags struct {
	ticks               int
	input, record, name string
	trace               bool
}

func defineSim(set *flag.FlagSet) action {
	run, f := addRunFlags(set, "1"), simFlags{ticks: 60 * 60 * sim.Second}
	countFlag(set, &f.ticks, "ticks", "stop after `N` ticks (default: 216000, an hour)", 0, replay.MaxTicks)
	set.StringVar(&f.input, "input", "bot", "the `SOURCE` of the buttons: bot, none, a file, or - for standard input")
	set.BoolVar(&f.trace, "trace", false, "print the state of every tick, from tick 0")
	set.StringVar(&f.record, "record", "", "write the replay to `FILE`")
	set.Func("name", "the `INITIALS` in the replay (default: BOT or SIM)", func(text string) error {
		name, ok := replay.ParseName(text)
		if !ok {
			return errors.New("want one to three letters or digits")
		}
		f.name = name
		return nil
	})
	bot, profile := choice.AddBot(set), addProfileFlag(set)
	return func(con console, operands []string) error {
		game, options, err := run.choose(operands[0], 1)
		if err == nil {
			game, err = bot.Seat(game)
		}
		if err != nil {
			return usageError{err}
		}
		if bot.Named() && !strings.EqualFold(f.input, "bot") {
			return usagef("--skill and --endless are for the built-in bot; leave them out, or choose --input bot")
		}
		con.mentionNewer(run, game)
		return f.simulate(con, session.Start(game, options, session.Keep{Replay: f.record != ""}), *profile)
	}
}

func (f simFlags) simulate(con console, s *session.Session, profile string) error {
	in, err := openInput(con, f.input, s.Run.Options.Players)
	if err != nil {
		return err
	}
	defer in.close()
	if r := s.Replay; r != nil {
		if r.Bot, r.Name = in.bot, cmp.Or(f.name, "SIM"); r.Bot {
			r.Name = cmp.Or(f.name, "BOT")
		}
	}
	shared := &sharedSession{Session: s}
	return job{
		work:  func() error { return f.play(con, shared, in.source) },
		input: in.reader, outputs: []output{{"--record", f.record, shared.encode}},
		worthKeeping: shared.begun,
	}.runProfiled(con, profile)
}

// sharedSession is one that a signal's handler can save between two ticks.
type sharedSession struct {
	sync.Mutex
	*session.Session
}

func (s *sharedSession) encode() []byte {
	s.Lock()
	defer s.Unlock()
	return s.Replay.Encode()
}

func (s *sharedSession) begun(error) bool {
	s.Lock()
	defer s.Unlock()
	return s.Len() > 0
}

func (f simFlags) play(con console, s *sharedSession, source session.Source) error {
	traced := -1 // the last tick that has been printed
	s.Lock()
	err := s.Play(context.Background(), func(run *sim.Run) (sim.Input, error) {
		s.Unlock() // either end of a pipe may wait for ever
		defer s.Lock()
		if f.trace {
			if err := printState(con.out, run); err != nil {
				return sim.Input{}, err
			}
			traced = run.Tick
		}
		return source(run)
	}, f.ticks)
	s.Unlock()
	if err != nil || traced == s.Run.Tick {
		return err
	}
	return printState(con.out, s.Run)
}
