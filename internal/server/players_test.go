package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/server/store"
)

func TestAWrongTokenOrNameIsRefused(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		visitor := start(t, db)
		ada, file := visitor.join("Ada"), play(t, "classic", solo(1), 5).Encode()
		for _, token := range []string{"", "wrong", ada.id, strings.ToLower(ada.Token), "' OR 1=1 --"} {
			visitor.Token = token
			for _, route := range []string{"POST /api/v1/runs", "PATCH /api/v1/players/me", "DELETE /api/v1/players/me", "POST /api/v1/players/me/transfer"} {
				visitor.call(route, file).is(401, "token")
			}
		}
		for _, route := range []string{"POST /api/v1/players", "PATCH /api/v1/players/me"} {
			ada.call(route, []byte(`{"name":"\u3164"}`)).is(422, "invisible")
			ada.call(route, []byte(`{"name":"a\u0000"}`)).is(422, "control")
			ada.call(route, []byte(`{}`)).is(422, "1 to 12")
			ada.call(route, []byte(`{"name":`)).is(400, "JSON")
			ada.call(route, fmt.Appendf(nil, `{"name":"%5000s"}`, "a")).is(413)
		}
		equal(t, "players", rows(t, db, "players"), 1)
		ada.call("PATCH /api/v1/players/me", []byte(`{"name":" Ada  L "}`)).is(200, `"name":"Ada L"`)
	})
}

func TestATransferWorksOnceAndSoonExpires(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		visitor := start(t, db)
		ada := visitor.join("Ada")
		code := func() []byte {
			transfer, err := ada.Depart(t.Context())
			must(t, err)
			return fmt.Appendf(nil, `{"code":%q}`, transfer.Code)
		}
		replaced, expired := code(), code()
		visitor.call("POST /api/v1/transfers", replaced).is(404, "wrong, used or expired")
		visitor.pass(store.CodeLife)
		visitor.call("POST /api/v1/transfers", expired).is(404)

		transfer, err := ada.Depart(t.Context())
		must(t, err)
		typed := " " + strings.ToLower(strings.ReplaceAll(transfer.Code, "-", " "))
		moved, err := visitor.Arrive(t.Context(), typed)
		must(t, err)
		equal(t, "who has moved", moved.ID, ada.id)
		visitor.call("POST /api/v1/transfers", fmt.Appendf(nil, `{"code":%q}`, typed)).is(404)
		ada.call("DELETE /api/v1/players/me", nil).is(401)
		ada.Token = moved.Token
		ada.files(play(t, "classic", solo(1), 5))

		for range 30 {
			visitor.call("POST /api/v1/transfers", expired)
		}
		visitor.call("POST /api/v1/transfers", code()).is(429)
	})
}

func TestLeavingDeletesEverything(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		ada := start(t, db).join("Ada")
		run := ada.files(play(t, "classic", solo(1), 20))
		tables := strings.Fields("players runs replays landmarks scores counts")
		for _, table := range tables {
			equal(t, table+" has rows", rows(t, db, table) > 0, true)
		}
		ada.send(play(t, "classic", solo(2), 120)) // which may be being played
		ada.call("DELETE /api/v1/players/me", nil).is(204)
		for _, table := range tables {
			equal(t, table, rows(t, db, table), 0)
		}
		ada.call("GET /api/v1/runs/"+run.ID, nil).is(404)
		ada.call("DELETE /api/v1/players/me", nil).is(401)
	})
}

func TestWritesAreLimitedForEachAddressAndEachPlayer(t *testing.T) {
	t.Parallel()
	const join, rename, from = "POST /api/v1/players", "PATCH /api/v1/players/me", "X-Forwarded-For"
	name := []byte(`{"name":"Ada"}`)

	direct := start(t, servertest.SQLite(t), func(c *server.Config) { c.Rate = 2 })
	direct.call(join, name, from, "192.0.2.1").is(201)
	direct.call(join, name, from, "192.0.2.2").is(201)
	equal(t, "the wait", direct.call(join, name, from, "192.0.2.3").is(429).header.Get("Retry-After"), "30")
	direct.lines(classic)
	direct.pass(30 * time.Second)
	direct.call(join, name).is(201)

	proxied := start(t, servertest.SQLite(t), func(c *server.Config) { c.Rate, c.TrustProxy = 2, true })
	proxied.call(join, name, from, "192.0.2.1, 2001:db8::1").is(201)
	proxied.call(join, name, from, "192.0.2.2, 2001:db8::2").is(201)
	proxied.call(join, name, from, "192.0.2.3, 2001:db8::3").is(429)
	ada := proxied.join("Ada")
	ada.call(rename, name, from, "192.0.2.4").is(200)
	ada.call(rename, name, from, "192.0.2.5").is(200)
	ada.call(rename, name, from, "192.0.2.6").is(429)
}
