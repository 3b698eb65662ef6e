package room_test

import (
	"reflect"
	"testing"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

var (
	setup    = room.Setup{Game: "asteroids", Mode: "classic", Rules: 1, Players: 2, Seed: 1<<64 - 1, Ticks: 600}
	messages = []room.Message{
		room.Welcome{Seat: 1, Key: "K.EY", Round: 1, Pressed: 2},
		room.State{Code: "ABCDEFGH", Watch: "HGFEDCBA", Round: 2, Setup: setup, Run: room.Run{Round: 1, Setup: setup}},
		room.Buttons{Round: 1, Seat: 1, Lead: -3, Held: []sim.Buttons{0, sim.AllButtons}},
		room.Checksum{Round: 300, Tick: 60_000, Sum: 1<<64 - 1}, room.Ping{Stamp: 7},
		room.Choice{Pilot: "lancer", Ready: 3, Paused: true, Listed: true}, setup, room.Bye{Reason: room.Desync},
	}
)

func TestEachMessageComesBackAsItWent(t *testing.T) {
	for _, m := range messages {
		if got, err := room.Decode(room.Encode(m)); err != nil || !reflect.DeepEqual(got, m) {
			t.Errorf("%+v came back as %+v, %v", m, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, m := range messages {
		f.Add(room.Encode(m))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := room.Decode(data)
		if err != nil || len(room.Encode(m)) > room.MostBytes { // escapes can make a text longer
			return
		}
		if again, err := room.Decode(room.Encode(m)); err != nil || !reflect.DeepEqual(again, m) {
			t.Errorf("%+v came back as %+v, %v", m, again, err)
		}
	})
}

// FuzzClient has a server that says anything.
func FuzzClient(f *testing.F) {
	for _, m := range messages {
		f.Add(room.Encode(m), room.Encode(messages[2]))
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		c := room.NewClient(games.Under, func(room.Message) {})
		for _, data := range [][]byte{room.Encode(messages[0]), room.Encode(messages[1]), first, second, first} {
			if m, err := room.Decode(data); err == nil {
				c.Receive(m)
			}
			m := c.Match()
			if m == nil {
				continue
			} else if m.Rollback == nil {
				m.Begin(session.Start(m.Game, m.Options(), session.Keep{Replay: true}))
			}
			for range room.CountIn + 2 {
				m.Tick(func() (sim.Buttons, bool) { return sim.Fire, true })
			}
			if c.Friend(); c.Game().ID == "" {
				t.Errorf("it has taken in %+v", c.State)
			}
		}
	})
}

func TestCodesAndLinksAreReadAsPeopleWriteThem(t *testing.T) {
	const server = "https://arcade.example.org"
	for _, i := range []room.Invitation{{Server: server, Code: "ABCDEF23"}, {Server: server + "/games", Code: "ABCDEF23", Watch: true}} {
		for _, site := range []string{"", "https://pages.example.org/arcade/"} {
			if got, _ := room.ParseInvitation("Play with me (" + i.Link(site) + ")!"); got != i {
				t.Errorf("%s is read as %+v", i.Link(site), got)
			}
		}
	}
	for text, want := range map[string]room.Invitation{
		"?ROOM=ab0d-1f83&fbclid=1":              {Code: "ABODIFB3"},
		server + "/index.html?watch=abcdef23#x": {Server: server, Code: "ABCDEF23", Watch: true},
		server + "/?room=ABCDE":                 {Server: server},
	} {
		if got, found := room.ParseInvitation(text); got != want || !found {
			t.Errorf("%s is read as %+v", text, got)
		}
	}
	if _, found := room.ParseInvitation(server + "/?game=towers&mushroom=1"); found {
		t.Error("a link to a run is taken for a room's")
	}
}

func FuzzParseInvitation(f *testing.F) {
	f.Add("https://a.example/?room=abcd-efgh&server=b.example")
	f.Fuzz(func(t *testing.T, text string) {
		if i, _ := room.ParseInvitation(text); i.Code != "" {
			if code, _ := room.ParseCode(room.Spaced(i.Code)); code != i.Code {
				t.Errorf("%q has the code %q", text, i.Code)
			}
		}
	})
}
