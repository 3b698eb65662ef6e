//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// stateOf runs a command that prints one state.
func stateOf(t *testing.T, input, line string) (s state) {
	t.Helper()
	check(t, json.Unmarshal([]byte(arcadeReading(input, line).ends(t, 0)), &s))
	return s
}

func traceOf(t *testing.T, line string) (states []state) {
	for text := range strings.Lines(arcade(line+" --trace").ends(t, 0)) {
		var s state
		check(t, json.Unmarshal([]byte(text), &s))
		states = append(states, s)
	}
	return states
}

func TestTheStateKeepsItsNames(t *testing.T) {
	t.Parallel()
	out := arcadeReading("fire\n", "sim ASTEROIDS --input -").ends(t, 0)
	want := `^{"game":"asteroids","mode":"classic","rules":1,"seed":1,"tick":1,"score":0,"lives":3,"wave":1,"over":false,"won":false,` +
		`"hash":"[0-9a-f]{16}","field":{"w":1024,"h":576},"events":\["shot","beat"\],"entities":\[` +
		`{"id":1,"kind":"ship","x":512,"y":288,"vx":0,"vy":0,"angle":-1.5707963267948966,"radius":9,"player":1},` +
		`.*"kind":"rock-large",[^}]*"radius":36,"hp":1},.*"kind":"shot",[^}]*"player":1}\]}\n$`
	if !regexp.MustCompile(want).MatchString(out) {
		t.Errorf("printed %s", out)
	}
	if out := arcade("sim asteroids --ticks 0").out; regexp.MustCompile(`:-0[,}]`).MatchString(out) {
		t.Errorf("a negative zero in %s", out)
	}
	holds(t, arcade("sim towers --input none --ticks 1").out, `"events":[]`)
}

func TestSimStopsAtGameOverTheEndOfTheInputOrItsTicks(t *testing.T) {
	t.Parallel()
	idle := stateOf(t, "", "sim towers --input none")
	equal(t, "over", idle.Over, true)
	equal(t, "a script that goes on too long", stateOf(t, strings.Repeat("\n", idle.Tick)+"nonsense", "sim towers --input -").Hash, idle.Hash)
	equal(t, "no input", stateOf(t, "", "sim towers --input -").Tick, 0)
	equal(t, "three lines", stateOf(t, "up\n\nleft", "sim towers --input -").Tick, 3)
	equal(t, "two of them", stateOf(t, "up\n\nnonsense", "sim towers --input - --ticks 2").Tick, 2)
	equal(t, "010 ticks", stateOf(t, "", "sim --ticks=010 towers").Tick, 10)
	equal(t, "by default", stateOf(t, "", "sim asteroids --input none --invincible").Tick, 216000)
	equal(t, "the default input", stateOf(t, "", "sim towers --ticks 300").Hash, stateOf(t, "", "sim towers --ticks 300 --input BOT").Hash)
}

func TestTheRunFlagsChooseTheRun(t *testing.T) {
	t.Parallel()
	s := stateOf(t, "", "sim Space-Attack --mode Campaign --rules 1 --seed 18446744073709551615 --players 2 --wave 9 --ticks 1")
	equal(t, "the run", fmt.Sprint(s.Game, s.Mode, s.Seed, s.Wave, s.Entities[1].Player), fmt.Sprint("space-attack", "campaign", uint64(math.MaxUint64), 9, 2))
	equal(t, "the last wave", stateOf(t, "", "sim towers --wave 999 --ticks 1").Wave, 999)
	before, daily := time.Now().UTC().Format("20060102"), stateOf(t, "", "sim towers --mode daily --rules latest --ticks 0")
	holds(t, before+" "+time.Now().UTC().Format("20060102"), fmt.Sprintf("%08d", daily.Seed))
	equal(t, "another day's", stateOf(t, "", "sim towers --mode daily --rules 1 --seed 20240229 --ticks 0").Seed, 20240229)
}

func TestATraceListsEachTickWithIdsInOrderAndNeverReused(t *testing.T) {
	t.Parallel()
	for _, id := range games.IDs() {
		line := "sim " + id + " --players 2 --ticks 400"
		states, present, newest := traceOf(t, line), map[sim.ID]int{}, sim.ID(0)
		equal(t, "lines", len(states), 401)
		equal(t, "the last", states[400].Hash, stateOf(t, "", line).Hash)
		for tick, s := range states {
			equal(t, "tick", s.Tick, tick)
			equal(t, "in order", slices.IsSortedFunc(s.Entities, func(a, b entity) int { return cmp.Compare(a.ID, b.ID) }), true)
			for _, e := range s.Entities {
				if last, seen := present[e.ID]; seen && last != tick-1 || !seen && e.ID < newest {
					t.Fatalf("%s, tick %d: id %d is not new", id, tick, e.ID)
				}
				present[e.ID], newest = tick, max(newest, e.ID)
				mine := slices.Contains([]string{"ship", "hero", "tower", "shot", "wreck"}, e.Kind)
				if mine && e.Player == 0 || (e.HP > 0) != (e.Player == 0 && e.Kind != "enemy-shot") {
					t.Fatalf("%s, tick %d: %+v", id, tick, e)
				}
			}
		}
	}
}

func TestPathFollowersReportTheirRealVelocity(t *testing.T) {
	t.Parallel()
	states, before, moved := traceOf(t, "sim space-attack --input none --ticks 400"), map[sim.ID]entity{}, 0
	for _, s := range states {
		for _, e := range s.Entities {
			if was, ok := before[e.ID]; ok && e.HP > 0 {
				if moved++; math.Hypot(was.X+e.VX*sim.Dt-e.X, was.Y+e.VY*sim.Dt-e.Y) > 1e-6 {
					t.Fatalf("tick %d: from %+v to %+v", s.Tick, was, e)
				}
			}
			before[e.ID] = e
		}
	}
	equal(t, "any moved", moved > 1000, true)
}

func TestAShipInHyperspaceIsNotListed(t *testing.T) {
	t.Parallel()
	s := stateOf(t, "alt\n\n", "sim asteroids --input -")
	equal(t, "listed", slices.ContainsFunc(s.Entities, func(e entity) bool { return e.Kind == "ship" }), false)
}

func TestAnOpenPickShowsItsCards(t *testing.T) {
	t.Parallel()
	game, err := games.Under("towers", "campaign", 1)
	check(t, err)
	run := sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true})
	for c.Pick.Count(run.World) == 0 && !run.Over {
		run.Step(run.BotInput())
	}
	line := "sim towers --mode campaign --rules 1 --invincible --ticks "
	equal(t, "before", stateOf(t, "", fmt.Sprint(line, run.Tick-1)).Pick, nil)
	cards := c.Pick.First(run.World).Offers
	holds(t, arcade(fmt.Sprint(line, run.Tick)).out, fmt.Sprintf(`"pick":{"kind":"upgrade","cards":[%q,%q,%q],"cursor":1,"rerolls":0}`, cards[0].Name, cards[1].Name, cards[2].Name))
}

func TestAScriptCanMakeThePick(t *testing.T) {
	t.Parallel()
	const line = "sim towers --mode campaign --rules 1 --invincible --input -"
	wave := strings.Repeat("fire\n", 50*sim.Second) // one tower wins it
	open := stateOf(t, wave, line).Pick
	if open == nil {
		t.Fatal("no pick is open")
	}
	equal(t, "cursor", stateOf(t, wave+"left\n", line).Pick.Cursor, 0)
	taken := stateOf(t, wave+"left\nfire\n", line)
	equal(t, "pick", taken.Pick, nil)
	equal(t, "taken", slices.Contains(taken.Events, c.EventPickTake), true)
}

func TestAWarningSaysWhereAndWhenAnAttackLands(t *testing.T) {
	t.Parallel()
	states := traceOf(t, "sim towers --mode campaign --rules 1 --wave 4 --input none --ticks 300")
	s := states[slices.IndexFunc(states, func(s state) bool { return s.Warnings != nil })]
	equal(t, "warning", s.Warnings[0], warning{Attack: "leap", Ticks: 70, Shape: "circle", X: 512, Y: 260, Radius: 66})
	equal(t, "landed", slices.Contains(states[s.Tick+70].Events, c.EventAttack), true)
}

// The player answers each state only once it has read it, so a state that is
// held back, or input that is waited for, hangs the test.
func TestAProgramPlaysThroughAPipe(t *testing.T) {
	newHome(t)
	for _, saved := range encodings {
		cmd := process(t, "sim towers --input - --trace --record piped.replay")
		in, err := cmd.StdinPipe()
		check(t, err)
		out, err := cmd.StdoutPipe()
		check(t, cmp.Or(err, cmd.Start()))
		states, answers := json.NewDecoder(out), saved.NewEncoder().Writer(in)
		var s state
		for check(t, states.Decode(&s)); s.Entities[0].X > 400; check(t, states.Decode(&s)) {
			answer := "left\n"
			if s.Tick == 0 {
				answer = "\n" // shorter than a byte order mark
			}
			_, err := io.WriteString(answers, answer)
			check(t, err)
		}
		check(t, cmp.Or(in.Close(), cmd.Wait()))
		equal(t, "ticks to walk 112 px", s.Tick, 1+45)
		equal(t, "the replay", stateOf(t, "", "verify piped.replay").Hash, s.Hash)
	}
}

var encodings = []encoding.Encoding{
	unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func TestAScriptMayBeSavedAnyWay(t *testing.T) {
	newHome(t)
	game, err := games.Find("asteroids", "classic")
	check(t, err)
	want := sim.Start(game, sim.Options{Seed: 1, Players: 2, Wave: 1})
	for _, input := range []sim.Input{{sim.Up | sim.Left | sim.Fire}, {}, {sim.Up, sim.Right}, {0, sim.Alt}, {sim.Down}} {
		want.Step(input)
	}
	for _, script := range []string{
		"up left fire\n\nup | right\n|alt\ndown\n",
		"UP,Left, fire,\r\n \r\nup|right\r\n\t| ALT alt\r\ndown |",
		"up left fire\n\nup | right\n|alt\ndown" + strings.Repeat(" ", maxLine-4) + "\r\n",
	} {
		for _, saved := range encodings {
			text, err := saved.NewEncoder().String(script)
			check(t, err)
			writeFile(t, "script.txt", text)
			equal(t, "from a file", stateOf(t, "", "sim asteroids --players 2 --input script.txt").Hash, want.Hash().String())
			equal(t, "from a pipe", stateOf(t, text, "sim asteroids --players 2 --input -").Hash, want.Hash().String())
		}
	}
}

func TestAFaultyScriptHasItsLineNamed(t *testing.T) {
	newHome(t)
	for script, want := range map[string]string{
		"up\n\njump\n":                        `standard input, line 3: "jump" is not a button; choose from left, right, up, down, fire, alt`,
		"\x1b[2J":                             `line 1: "\x1b[2J" is not a button`,
		"up\nup | left":                       "line 2: it has buttons for a second player; add --players 2",
		"up||":                                `line 1: it has more than one "|"`,
		"\r\rup\r":                            "line 1: it holds a bare CR",
		"u\x00p\x00\n\x00":                    "UTF-16 with no byte order mark",
		"\n" + strings.Repeat(" ", maxLine+1): "line 2: it is longer than 4 KiB",
		strings.Repeat("up ", 1<<20):          "line 1: it is longer than 4 KiB",
	} {
		equal(t, "printed", arcadeReading(script, "sim towers --input -").ends(t, 1, want), "")
	}
	arcade("sim towers --input bots").ends(t, 1, "--input takes bot, none, a file or -")
}

func FuzzScript(f *testing.F) {
	for _, seed := range []string{"up left, fire | ALT\r\n\n", "\xff\xfeu\x00p\x00\n\x00", "\xef\xbb\xbf|down", "up||"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, script string) {
		next := readScript("script", strings.NewReader(script), 2)
		for line := 1; ; line++ {
			input, err := next(nil)
			if line > len(script)+1 || (input[0]|input[1])&^sim.AllButtons != 0 {
				t.Fatalf("line %d is %v", line, input)
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					holds(t, err.Error(), fmt.Sprintf("script, line %d: ", line))
				}
				return
			}
		}
	})
}
