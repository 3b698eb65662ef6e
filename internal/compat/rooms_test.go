package compat

import (
	"encoding/hex"
	"encoding/json"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
)

var fullSetup = room.Setup{
	Game: "asteroids", Mode: "campaign", Rules: 2, Players: 2, Tier: 3, Pilots: [...]string{"bull", "lancer"},
	Seed: 1<<64 - 1, FixedSeed: true, Wave: 4, Invincible: true, Ticks: 600,
}

// releasedMessages are what the lines of messages.txt mean: each kind with every field set, and each reason.
func releasedMessages() []room.Message {
	choice := room.Choice{Pilot: "bull", Ready: 3, Paused: true, Listed: true}
	messages := []room.Message{
		room.Welcome{Seat: 1, Key: "K.EY", Round: 2, Pressed: 300},
		room.Welcome{Seat: -1},
		room.State{
			Code: "K3FQX2AB", Watch: "M7PD4HZC", Round: 3, Setup: fullSetup, Spectators: 5,
			Seats: [...]room.Seat{{Choice: choice, Taken: true, Name: "Åsa", Away: 42, Dropped: room.Desync}, {}},
			Run:   room.Run{Round: 2, Setup: fullSetup, Day: 20261225, Bot: true, Witnessed: true, End: room.Finished, Ended: 600},
		},
		choice,
		fullSetup,
		room.Buttons{Round: 2, Seat: 1, From: 300, Lead: -3, Held: []sim.Buttons{0, sim.Left, sim.Right, sim.Up, sim.Down, sim.Fire, sim.Alt}},
		room.Checksum{Round: 2, Tick: 60_000, Sum: 0xf102030405060708},
		room.Ping{Stamp: 0x0102030405060708},
	}
	for _, reason := range []room.Reason{
		room.Finished, room.Left, room.Lost, room.Costly, room.Full, room.Taken, room.Replaced, room.Gone, room.Closing, room.Unknown,
		room.TooFast, room.OtherSeat, room.Rewrote, room.Nonsense, room.Desync,
	} {
		messages = append(messages, room.Bye{Reason: reason})
	}
	return messages
}

func TestReleasedMessagesAreReadAndWrittenAsTheyWere(t *testing.T) {
	lines, messages := readLines(t, filepath.Join(release2, "messages.txt")), releasedMessages()
	if len(lines) != len(messages) {
		t.Fatalf("there are %d lines for %d messages", len(lines), len(messages))
	}
	for i, line := range lines {
		kind, body, _ := strings.Cut(line, " ")
		written := room.Encode(messages[i])
		if body[0] == '{' {
			expectFields(t, kind, json.RawMessage(written[1:]), body)
		} else {
			data, err := hex.DecodeString(body)
			check(t, err)
			if body = string(data); string(written[1:]) != body {
				t.Errorf("%s is now written as %x", line, written[1:])
			}
		}
		if got, err := room.Decode([]byte(kind + body)); err != nil || !reflect.DeepEqual(got, messages[i]) || string(written[:1]) != kind {
			t.Errorf("%s is read as %+v, and written with the kind %c: %v", line, got, written[0], err)
		}
	}
}

// No command lists its room or comes back to a seat, so the transcript never meets these fields.
func TestAListingAndAReturnKeepTheirReleasedFields(t *testing.T) {
	listing := room.Listing{Watch: "M7PD4HZC", Setup: fullSetup, Names: [...]string{"Åsa", ""}, Score: 900, Wave: 5, Spectators: 2}
	expectFields(t, "the live runs", room.Live{Rooms: []room.Listing{listing}},
		`{"rooms":[{"watch":"M7PD4HZC","setup":{"game":"asteroids"},"names":["Åsa",""],"score":900,"wave":5,"spectators":2}]}`)
	expectFields(t, "a return", room.Knock{Protocol: 1, Key: "K.EY", IfAway: true, Bot: true}, `{"protocol":1,"key":"K.EY","ifAway":true,"bot":true}`)
}
