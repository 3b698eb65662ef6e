package main

import (
	"errors"
	"flag"
	"fmt"
	"net/url"
	"strings"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes"
)

// followLink offers the challenge, enters the room or starts the run that the query of a page's address
// asks for, if it asks for one. Parameters that are not ours are left alone, since the sites
// that a link passes through add their own.
func followLink(app *scenes.App, query string) error {
	for pair := range strings.SplitSeq(strings.ToLower(strings.TrimPrefix(query, "?")), "&") {
		if tag, ok := strings.CutPrefix(pair, "lang="); ok {
			app.SetLanguage(tag) // one that this release lacks is no reason to refuse the rest
		}
	}
	if _, _, err := challenge.Parse(query); !errors.Is(err, challenge.ErrNone) && !errors.Is(err, challenge.ErrTooLong) {
		return app.Challenge(query)
	}
	if _, found := room.ParseInvitation(query); found {
		app.Paste(query)
		return nil
	}
	set := flag.NewFlagSet("link", flag.ContinueOnError)
	run, id := addRunFlags(set, "random"), set.String("game", "", "")
	var server, rival string
	for pair := range strings.SplitSeq(strings.TrimPrefix(query, "?"), "&") {
		name, value, valued := strings.Cut(pair, "=")
		switch name = strings.ToLower(name); name {
		case "server":
			server, _ = url.QueryUnescape(value)
		case "race":
			rival = strings.ToLower(value)
		}
		if set.Lookup(name) == nil {
			continue
		}
		if !valued && name == "invincible" {
			value = "true"
		}
		value, err := url.QueryUnescape(value)
		if err == nil {
			err = set.Set(name, strings.TrimSpace(value))
		}
		if err != nil {
			return words.Wrap(err, "link.wrong", "parameter", fmt.Sprintf("%.40s", pair))
		}
	}
	if set.NFlag() == 0 && server+rival != "" {
		return app.Visit(server, rival)
	} else if set.NFlag() == 0 {
		return nil
	}
	if *id == "" {
		return words.New("link.no-game")
	}
	game, options, err := run.choose(*id, 0)
	if err == nil {
		app.Offer(game, options, run.seeded)
	}
	return err
}
