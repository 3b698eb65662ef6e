//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
)

// standIn answers as a server does, and as a test tells it to. The real one is tested in internal/e2e/server.
type standIn struct {
	*httptest.Server
	mu       sync.Mutex
	heard    []string
	tokens   map[string]bool
	joined   int
	refusals map[string][]int // by route, the statuses of its next answers
}

// The stand-in refuses a run with this seed, once it has taken it.
const falseSeed = 13

func newStandIn(t *testing.T) *standIn {
	s := &standIn{tokens: map[string]bool{}, refusals: map[string][]int{}}
	mux := http.NewServeMux()
	route := func(method, path string, answer func(*http.Request) (int, any)) {
		mux.HandleFunc(method+" "+api.Prefix+path, func(w http.ResponseWriter, r *http.Request) {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.heard = append(s.heard, r.Method+" "+r.URL.String())
			var status int
			var body any = api.Fault{Error: "not \x1b[2Jnow"}
			if next := s.refusals[path]; len(next) > 0 {
				status, s.refusals[path] = next[0], next[1:]
			} else {
				status, body = answer(r)
			}
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(body)
		})
	}
	route("POST", "/players", func(r *http.Request) (int, any) {
		var p api.Player
		_ = json.NewDecoder(r.Body).Decode(&p)
		s.joined++
		p.ID, p.Token = fmt.Sprint("player", s.joined), fmt.Sprint("token", s.joined)
		s.tokens["Bearer "+p.Token] = true
		return 201, p
	})
	route("POST", "/runs", func(r *http.Request) (int, any) {
		run, err := replay.Decode(r.Body)
		if err != nil || !s.tokens[r.Header.Get("Authorization")] {
			return 401, api.Fault{Error: "who?"}
		}
		return 202, api.Run{ID: fmt.Sprint("seed", run.Seed), Status: api.Pending}
	})
	route("GET", "/runs/{id}", func(r *http.Request) (int, any) {
		if id := r.PathValue("id"); id != fmt.Sprint("seed", falseSeed) {
			return 200, api.Run{ID: id, Status: api.Verified, Rank: 1}
		}
		return 200, api.Run{ID: r.PathValue("id"), Status: api.Refused, Reason: "false score"}
	})
	route("GET", "/boards", func(r *http.Request) (int, any) {
		const lines = 250
		after, _ := strconv.Atoi(r.FormValue("after"))
		limit, _ := strconv.Atoi(r.FormValue("limit"))
		var page api.Page
		for rank := after + 1; rank <= min(after+limit, lines); rank++ {
			page.Entries = append(page.Entries, api.Entry{Rank: rank, Player: "abcd", Name: "<b>'\";--\x1b", Score: 1000 - rank, Run: "efgh", Wave: 2})
		}
		if after+limit < lines {
			page.Next = strconv.Itoa(after + limit)
		}
		return 200, page
	})
	s.Server = httptest.NewServer(mux)
	t.Cleanup(s.Close)
	t.Setenv("ARCADE_SERVER", s.URL)
	return s
}

// newRuns moves to a new home, with the files 1, 2 and 13, which are runs of those seeds.
func newRuns(t *testing.T) string {
	home := newHome(t)
	for _, seed := range []string{"1", "2", "13"} {
		record(t, seed, "towers --ticks 70 --seed "+seed)
	}
	return home
}

func TestSubmitSendsNothingUntilThePlayerAgrees(t *testing.T) {
	newRuns(t)
	s := newStandIn(t)
	arcade("submit 1").ends(t, 2, "--name NAME joins")
	arcade("submit absent --name ADA").ends(t, 1, "absent: no such file")
	equal(t, "calls", len(s.heard), 0)

	holds(t, arcade("submit 1 --name ADA").ends(t, 0, "joined "+s.URL+" as ADA"), `{"id":"seed1","status":"verified",`, `"file":"1","link":"`+s.URL+`/r/seed1"}`)
	arcade("submit 2").ends(t, 0)
	arcade("submit 1 2 --name ADA").ends(t, 0)
	arcade("submit 1 2 --name BOB").ends(t, 0, "you are ADA")
	equal(t, "players", s.joined, 1)

	other := newStandIn(t)
	arcade("submit 1").ends(t, 2, "you have not joined "+other.URL)
	arcade("submit 1 --server "+s.URL+"/").ends(t, 0)
	equal(t, "calls to another server", len(other.heard), 0)
}

func TestSubmitGoesOnPastRunsThatAreRefused(t *testing.T) {
	newRuns(t)
	newStandIn(t).refusals["/runs"] = []int{422}
	writeFile(t, "cut", readFile(t, "1")[:40])
	arcade("card 2 -o card.png").ends(t, 0)
	out := arcade("submit 1 cut 13 card.png --name ADA").ends(t, 1, "joined", "1: refused: not \ufffd[2Jnow", "cut: ", "13: refused: false score")
	var got []string
	for line := range strings.Lines(out) {
		var v verdict
		check(t, json.Unmarshal([]byte(line), &v))
		got = append(got, fmt.Sprint(v.File, " ", v.Status))
	}
	equal(t, "verdicts", strings.Join(got, ", "), "1 refused, 13 refused, card.png verified")
}

func TestSubmitWaitsOutABusyServerAndStopsAtADeadOne(t *testing.T) {
	newRuns(t)
	s := newStandIn(t)
	s.refusals = map[string][]int{"/players": {429}, "/runs": {503}, "/runs/{id}": {503}}
	holds(t, arcade("submit 1 --name ADA").ends(t, 0, "waiting", "joined", "waiting", "waiting"), "verified")
	s.refusals["/runs/{id}"] = []int{500}
	arcade("submit 2").ends(t, 1, "taken as run seed2")
	s.Close()
	equal(t, "printed", arcade("submit 1 2").ends(t, 1, "1: "+s.URL+": the server cannot be reached: "), "")
}

func TestAForgottenPlayerJoinsAgainOnlyByName(t *testing.T) {
	newRuns(t)
	s := newStandIn(t)
	s.refusals["/players"] = []int{400}
	equal(t, "printed", arcade("submit 1 2 --name ADA").ends(t, 1, "cannot join"), "")
	arcade("submit 1 --name ADA").ends(t, 0, "joined")
	clear(s.tokens)
	arcade("submit 1").ends(t, 1, "no longer knows you")
	arcade("submit 1 --name BOB").ends(t, 0, "as BOB")
	arcade("submit 2").ends(t, 0)
	equal(t, "players", s.joined, 2)
}

func TestSubmitLeavesAnUnreadableIdentityAlone(t *testing.T) {
	home := newRuns(t)
	s, file := newStandIn(t), filepath.Join(home, "online.json")
	check(t, os.MkdirAll(home, 0o700))
	writeFile(t, file, `{"servers":`)
	arcade("submit 1 --name ADA").ends(t, 1, "online.json cannot be read")
	equal(t, "the file", readFile(t, file), `{"servers":`)
	equal(t, "calls", len(s.heard), 0)
}

func TestSubmitsAtOnceMakeOnePlayer(t *testing.T) {
	newRuns(t)
	s := newStandIn(t)
	s.refusals["/players"] = []int{429} // so that the first is still joining when the others begin
	var all sync.WaitGroup
	for range 4 {
		cmd := process(t, "submit 1 --name ADA")
		all.Go(func() {
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	all.Wait()
	equal(t, "players", s.joined, 1)
}

func TestScoresListsABoardOnlyWhenAskedTo(t *testing.T) {
	newRuns(t)
	s := newStandIn(t)
	arcade("scores towers").ends(t, 0, "no scores yet")
	equal(t, "calls", len(s.heard), 0)

	scores := "scores towers --server " + s.URL
	equal(t, "the board", arcade(scores+" --limit 1").ends(t, 0), "towers classic\n  1  <b>'\";--\ufffd          999  wave 2    abcd  "+s.URL+"/r/efgh\n")
	for flags, lines := range map[string]int{"": 100, "--limit 230": 230, "--limit 999": 250} {
		var entries []api.Entry
		check(t, json.Unmarshal([]byte(arcade(scores+" --json "+flags).ends(t, 0)), &entries))
		equal(t, flags+" lines", len(entries), lines)
		equal(t, flags+" last rank", entries[len(entries)-1].Rank, lines)
	}

	arcade(scores+" --around me").ends(t, 1, "you have not joined")
	arcade("submit 1 --name ADA").ends(t, 0, "joined")
	for flags, query := range map[string]string{
		"--mode Campaign --tier 0 --endless --players 2": "endless=true&game=towers&limit=100&mode=campaign&players=2&rules=2&tier=0",
		"--mode daily --day 2026-12-25 --class Assisted": "class=assisted&day=20261225&game=towers&limit=100&mode=daily&players=1&rules=2&tier=1",
		"--mode campaign --rules 1 --around me":          "around=player1&game=towers&limit=100&mode=campaign&players=1&rules=1&tier=0",
	} {
		arcade(scores+" "+flags).ends(t, 0)
		equal(t, flags, s.heard[len(s.heard)-1], "GET /api/v1/boards?"+query)
	}
}

func TestTheServerIsTheFlagsOrElseTheVariables(t *testing.T) {
	t.Setenv("ARCADE_SERVER", " Usual.Example/ ")
	for line, want := range map[string]string{"": "https://usual.example", "-server=http://other.example:81/a/": "http://other.example:81/a"} {
		got := ""
		check(t, withMenuFlags(console{}, strings.Fields(line), func(con console, _ []string) error {
			got = con.server
			return nil
		}))
		equal(t, line, got, want)
	}
	t.Setenv("ARCADE_SERVER", "ftp://usual.example")
	for _, line := range []string{"", "play towers", "watch a", "race a", "submit a"} {
		arcade(line).ends(t, 2, "$ARCADE_SERVER: want an address")
		arcade(line+" --server ftp://other.example").ends(t, 2, "-server: want an address")
	}
}
