package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/sim"
)

const defaultPage = 50 // lines

func (s *Server) showBoard(w http.ResponseWriter, r *http.Request) error {
	query, err := parseQuery(r.URL.Query(), s.judge, profile.DayAt(s.config.Now()))
	if err != nil {
		return refuse(http.StatusBadRequest, err)
	}
	page, err := s.store.Page(r.Context(), query)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, page)
}

// parseQuery reads what [api.Query.Encode] writes, and fills in the defaults. It ignores
// a tier or a day in a mode that has no choice of them.
func parseQuery(values url.Values, games *judge.Judge, today profile.Day) (api.Query, error) {
	if values.Get("game") == "" || values.Get("mode") == "" {
		return api.Query{}, errors.New("a board needs a game and a mode")
	}
	game, err := games.Newest(values.Get("game"), values.Get("mode"))
	if err != nil {
		return api.Query{}, err
	}
	p := parameters{Values: values}
	if game, err = games.Game(game.ID, game.Mode, p.number("rules", game.Rules)); err != nil {
		return api.Query{}, err
	}
	table := profile.TableFor(game, p.number("players", 1), p.number("tier", sim.DefaultTier)).On(uint64(p.number("day", int(today))))
	class := values.Get("class")
	table.Endless, table.Assisted = p.truth("endless"), class == "assisted"
	q := api.Query{
		Board: table.Board(), Witnessed: p.truth("witnessed"),
		Around: values.Get("around"), After: values.Get("after"), Limit: min(p.number("limit", defaultPage), api.MaxPage),
	}
	p.require(1 <= q.Players && q.Players <= sim.MaxPlayers, "players must be from 1 to %d", sim.MaxPlayers)
	p.require(len(game.Offers.Tiers) == 0 || slices.Contains(game.Offers.Tiers, q.Tier), "tier must be one of %d", game.Offers.Tiers)
	p.require(!table.Practice, "day must be a date, as in %d", today)
	p.require(class == "" || class == "assisted" || class == "unassisted", "class must be assisted or unassisted")
	p.require(q.Limit > 0, "limit must be at least 1")
	p.require(q.Around == "" || api.IsID(q.Around), "around must be a player's id")
	p.require(q.Around == "" || q.After == "", "around and after cannot be used together")
	return q, p.err
}

// parameters reads a query, and keeps the first thing that is wrong with it.
type parameters struct {
	url.Values
	err error
}

func (p *parameters) require(ok bool, format string, args ...any) {
	if !ok && p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

func (p *parameters) number(name string, absent int) int {
	if p.Get(name) == "" {
		return absent
	}
	n, err := strconv.Atoi(p.Get(name))
	if p.require(err == nil, "%s must be a whole number", name); err != nil {
		return absent
	}
	return n
}

func (p *parameters) truth(name string) bool {
	is, err := strconv.ParseBool(cmp.Or(p.Get(name), "false"))
	p.require(err == nil, "%s must be true or false", name)
	return is
}
