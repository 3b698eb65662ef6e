//go:build !js

package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/scenes/card"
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
		var picture []byte
		r, _, err := readReplay(file)
		if err == nil {
			picture, err = card.Draw(context.Background(), r, card.Options{Language: con.language, Site: site})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return writeOutput(*out, picture)
	}
}

func sameFile(name, other string) bool {
	a, errA := os.Stat(name)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
