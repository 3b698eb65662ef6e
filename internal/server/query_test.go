package server

import (
	"net/url"
	"testing"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/systems/games"
)

func FuzzParseQuery(f *testing.F) {
	f.Add("game=towers&mode=daily&day=20261224&players=2&class=assisted&endless=1&limit=500")
	f.Add("game=asteroids&mode=campaign&rules=2&tier=0&around=abcd&witnessed=true")
	f.Add("game=asteroids&mode=classic&tier=7&day=3&after=1_-2_abcd")
	all := judge.New(games.All(), judge.Budget, 1)
	f.Fuzz(func(t *testing.T, text string) {
		values, _ := url.ParseQuery(text)
		q, err := parseQuery(values, all, 20261225)
		if err != nil {
			return
		}
		values, _ = url.ParseQuery(q.Encode())
		if again, err := parseQuery(values, all, 20270101); err != nil || again != q || q.Limit > api.MaxPage {
			t.Errorf("%+v is read back as %+v, %v", q, again, err)
		}
	})
}
