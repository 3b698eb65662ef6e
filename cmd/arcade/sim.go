//go:build !js

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/arcade/arcade/internal/replay"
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
	countFlag(set, &f.ticks, "ticks", "stop after `N` ticks (default 216000, an hour)", 0, replay.MaxTicks)
	set.StringVar(&f.input, "input", "bot", "the `SOURCE` of the buttons: bot, none, a file, or - for standard input")
	set.BoolVar(&f.trace, "trace", false, "print the state of every tick, from tick 0")
	set.StringVar(&f.record, "record", "", "write the replay to `FILE`")
	set.Func("name", "the `INITIALS` in the replay (default BOT or SIM)", func(text string) error {
		name, ok := replay.ParseName(text)
		if !ok {
			return errors.New("want one to three letters or digits")
		}
		f.name = name
		return nil
	})
	return profiled(set, func(con console, operands []string) error {
		game, options, err := run.choose(operands[0], 1)
		if err != nil {
			return usageError{err}
		}
		return f.simulate(con, sim.Start(game, options))
	})
}

// buttonSource returns the next tick's buttons, or [io.EOF].
type buttonSource func() (sim.Input, error)

func (f simFlags) simulate(con console, run *sim.Run) error {
	r := replay.New(run)
	r.Name = cmp.Or(f.name, "SIM")
	var next buttonSource
	switch strings.ToLower(f.input) {
	case "bot":
		r.Bot, r.Name = true, cmp.Or(f.name, "BOT")
		next = func() (sim.Input, error) { return run.BotInput(), nil }
	case "none":
		next = func() (sim.Input, error) { return sim.Input{}, nil }
	case "-":
		next = readScript("standard input", con.in, run.Options.Players)
	default:
		file, err := os.Open(f.input)
		if err != nil {
			return fmt.Errorf("%w; --input takes bot, none, a file or -", err)
		}
		defer func() { _ = file.Close() }()
		next = readScript(f.input, file, run.Options.Players)
	}
	if err := f.play(con, run, r, next); err != nil || f.record == "" {
		return err
	}
	return os.WriteFile(f.record, r.Encode(), 0o666)
}

func (f simFlags) play(con console, run *sim.Run, r *replay.Replay, next buttonSource) error {
	for {
		if f.trace {
			if err := printState(con.out, run); err != nil {
				return err
			}
		}
		if run.Over || run.Tick == f.ticks {
			break
		}
		input, err := next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		run.Step(input)
		if f.record != "" {
			r.Record(run)
		}
	}
	if f.trace {
		return nil
	}
	return printState(con.out, run)
}
