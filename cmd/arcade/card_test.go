//go:build !js

package main

import (
	"flag"
	"image/png"
	"os"
	"strings"
	"testing"
)

func drawCard(t *testing.T, file, flags string) error {
	set := flag.NewFlagSet("card", flag.ContinueOnError)
	do := defineCard(set)
	check(t, set.Parse(strings.Fields(flags)))
	return do(console{}, []string{file})
}

func TestACardIsReadWhereverAReplayIs(t *testing.T) {
	newHome(t)
	state := arcade("sim space-attack --ticks 900 --record run.replay").ends(t, 0)
	check(t, drawCard(t, "run.replay", "-o card.png -site https://example.org/arcade/"))
	if size, err := png.DecodeConfig(strings.NewReader(readFile(t, "card.png"))); err != nil || size.Width != 1200 || size.Height != 630 {
		t.Errorf("the picture is %+v: %v", size, err)
	}
	if verified := arcade("verify card.png").ends(t, 0); verified != state {
		t.Errorf("the card verifies as %s", verified)
	}
	check(t, drawCard(t, "card.png", "-o again.png -site https://example.org/arcade/"))
	check(t, drawCard(t, "card.png", "-o siteless.png"))
	if card := readFile(t, "card.png"); readFile(t, "again.png") != card || readFile(t, "siteless.png") == card {
		t.Error("a card depends on more or less than its replay and its site")
	}
}

func TestACardThatCannotBeDrawnLosesNothing(t *testing.T) {
	newHome(t)
	arcade("sim towers --ticks 60 --record run.replay").ends(t, 0)
	replay := readFile(t, "run.replay")
	writeFile(t, "chat.jpg", "\xff\xd8\xff\xe0")
	for _, test := range []struct{ file, flags, want string }{
		{"run.replay", "", "-o card.png"},
		{"run.replay", "-o ./run.replay", "give each its own"},
		{"run.replay", "-o card.png -site example", "want an http or https address"},
		{"chat.jpg", "-o card.png", "chat.jpg: the picture has no replay in it"},
	} {
		if err := drawCard(t, test.file, test.flags); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
	if _, err := os.Stat("card.png"); err == nil || readFile(t, "run.replay") != replay {
		t.Error("a file was written")
	}
}
