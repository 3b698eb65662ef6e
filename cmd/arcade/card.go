//go:build !js

package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/card"
	"github.com/arcade/arcade/scenes/looks"
)

func defineCard(set *flag.FlagSet) action {
	out := set.String("o", "", "the PNG `FILE` to write")
	address := set.String("site", "", "the `URL` of the arcade that the card's code opens; with none, the code is a link to paste")
	return func(con console, operands []string) error {
		file, site := operands[0], challenge.Site(*address)
		switch {
		case *out == "":
			return usagef("name the picture to write, as in -o card.png")
		case site == "" && *address != "":
			return usagef("invalid value %q for flag -site: want an http or https address of at most %d characters", *address, challenge.MaxSite)
		case sameFile(file, *out):
			return usagef("%s is both the replay and the picture; give each its own file", *out)
		}
		s, err := loadWithHistory(file)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return writeOutput(*out, card.Draw(words.In(con.language), s, card.Link(s, site)))
	}
}

func loadWithHistory(file string) (*session.Session, error) {
	r, game, err := readReplay(file)
	if err != nil {
		return nil, err
	}
	s := session.Open(game, r, session.Keep{History: true, Log: looks.Notable})
	_, err = s.Load(context.Background(), replay.MaxTicks)
	return s, err
}

func sameFile(name, other string) bool {
	a, errA := os.Stat(name)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
