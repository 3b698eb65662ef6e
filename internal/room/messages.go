// Package room is the protocol of rooms, as docs/formats.md describes it, and a
// player's end of it. It has no clock or socket: a [Client] is handed each message
// that arrives, and each tick.
package room

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"

	"github.com/arcade/arcade/internal/sim"
)

// Protocol is the version. It covers the messages, and [sim.Run.Checksum].
const Protocol = 1

// The limits of a message.
const (
	MostButtons = 1024
	MostBytes   = 2048
)

// Message is one of the types below.
type Message interface{ kind() kind }

// kind is a message's first byte.
type kind byte

// The kinds.
const (
	kindWelcome  kind = 'W'
	kindState    kind = 'S'
	kindChoice   kind = 'C'
	kindSetup    kind = 'G'
	kindBye      kind = 'X'
	kindButtons  kind = 'B'
	kindChecksum kind = 'H'
	kindPing     kind = 'P'
)

// Welcome is the server's first message on a socket, unless it says [Bye].
type Welcome struct {
	Seat int `json:"seat"` // from 0, or -1 for a spectator
	// Key is the secret with which to come back to the seat.
	Key string `json:"key,omitempty"`
	// Pressed is how many of the seat's buttons the server has, in the run of a Round.
	Round   int `json:"round"`
	Pressed int `json:"pressed"`
}

// Choice is all that a seat has to say for itself. Each takes the place of the last.
type Choice struct {
	Pilot string `json:"pilot,omitempty"`
	// Ready is the [State.Round] that the seat is ready for.
	Ready  int  `json:"ready,omitempty"`
	Paused bool `json:"paused,omitempty"`
	// Listed lets the run be in the list of live ones, if every seat does.
	Listed bool `json:"listed,omitempty"`
}

// Bye ends a socket for good. From a seat it gives the seat up.
type Bye struct {
	Reason Reason `json:"reason"`
}

// Buttons is a stretch of a seat's tape.
type Buttons struct {
	Round int // of the run
	Seat  int
	From  int // how many of the seat's came before these
	// Lead is how far the seat was ahead of what it knew of the other, for the two to keep in step.
	Lead int
	Held []sim.Buttons
}

// Checksum is that of a client's confirmed run, on a whole second.
type Checksum struct {
	Round, Tick int
	Sum         sim.Hash
}

// Ping is sent back by the server as it came.
type Ping struct{ Stamp uint64 }

func (Welcome) kind() kind  { return kindWelcome }
func (State) kind() kind    { return kindState }
func (Choice) kind() kind   { return kindChoice }
func (Setup) kind() kind    { return kindSetup }
func (Bye) kind() kind      { return kindBye }
func (Buttons) kind() kind  { return kindButtons }
func (Checksum) kind() kind { return kindChecksum }
func (Ping) kind() kind     { return kindPing }

// Encode returns a message's bytes.
func Encode(m Message) []byte {
	data := []byte{byte(m.kind())}
	switch m := m.(type) {
	case Buttons:
		data = append(appendCounts(data, m.Round, m.Seat, m.From), byte(int8(min(max(m.Lead, -128), 127))))
		for _, held := range m.Held {
			data = append(data, byte(held))
		}
		return data
	case Checksum:
		return binary.LittleEndian.AppendUint64(appendCounts(data, m.Round, m.Tick), uint64(m.Sum))
	case Ping:
		return binary.LittleEndian.AppendUint64(data, m.Stamp)
	}
	text, _ := json.Marshal(m) // plain fields cannot fail
	return append(data, text...)
}

func appendCounts(data []byte, counts ...int) []byte {
	for _, n := range counts {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return data
}

// ErrNonsense is the error for bytes that are no message.
var ErrNonsense = errors.New("room: not a message")

// Decode reads a message. It checks the form alone, and not whether the sender may say it.
func Decode(data []byte) (Message, error) {
	if len(data) == 0 || len(data) > MostBytes {
		return nil, ErrNonsense
	}
	m, ok := decodeBody(kind(data[0]), data[1:])
	if !ok {
		return nil, ErrNonsense
	}
	return m, nil
}

func decodeBody(k kind, body []byte) (_ Message, ok bool) {
	switch k {
	case kindButtons:
		return decodeButtons(body)
	case kindChecksum:
		var m Checksum
		if body, ok = takeCounts(body, &m.Round, &m.Tick); ok && len(body) == 8 {
			m.Sum = sim.Hash(binary.LittleEndian.Uint64(body))
			return m, true
		}
	case kindPing:
		if len(body) == 8 {
			return Ping{binary.LittleEndian.Uint64(body)}, true
		}
	case kindWelcome:
		var m Welcome
		ok = isObject(body, &m) && -1 <= m.Seat && m.Seat < sim.MaxPlayers && m.Pressed >= 0
		return m, ok
	case kindState:
		var m State
		ok = isObject(body, &m)
		return m, ok
	case kindChoice:
		var m Choice
		ok = isObject(body, &m)
		return m, ok
	case kindSetup:
		var m Setup
		ok = isObject(body, &m)
		return m, ok
	case kindBye:
		var m Bye
		ok = isObject(body, &m)
		return m, ok
	}
	return nil, false
}

// isObject fills a message from JSON, and reports whether that was an object of its shape.
func isObject(text []byte, into Message) bool {
	return bytes.HasPrefix(text, []byte("{")) && json.Unmarshal(text, into) == nil
}

func decodeButtons(body []byte) (m Buttons, ok bool) {
	body, ok = takeCounts(body, &m.Round, &m.Seat, &m.From)
	if !ok || m.Seat >= sim.MaxPlayers || len(body) < 2 || len(body) > 1+MostButtons {
		return m, false
	}
	m.Lead, m.Held = int(int8(body[0])), make([]sim.Buttons, len(body)-1)
	for i, b := range body[1:] {
		if m.Held[i] = sim.Buttons(b); m.Held[i]&^sim.AllButtons != 0 {
			return m, false
		}
	}
	return m, true
}

func takeCounts(body []byte, counts ...*int) (rest []byte, ok bool) {
	for _, count := range counts {
		n, size := binary.Uvarint(body)
		if size <= 0 || n >= 1<<30 {
			return nil, false
		}
		*count, body = int(n), body[size:]
	}
	return body, true
}
