package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/arcade/arcade/internal/sim"
)

// Extension ends the name of a replay file.
const Extension = ".replay"

// The layout is in docs/formats.md.
const (
	magic      = "\x89ARCADE\n"
	format     = 1
	frontSize  = len(magic) + 2 + 4 // the magic, the format and the body's length
	sumSize    = 4
	hashSize   = 8
	headerSize = 4 << 10 // at most
)

// MaxSize is the most bytes in a replay, packed or unpacked.
const MaxSize = 16 << 20

var (
	errTooLarge = errors.New("it is larger than a replay can be (16 MiB)")
	errCutOff   = errors.New("the replay is cut off")
	order       = binary.LittleEndian
)

// Encode returns the replay's file.
func (r *Replay) Encode() []byte { return r.encode(flate.DefaultCompression) }

// EncodeQuickly returns a file that is several times larger, for a run in
// progress. A browser has one thread, and would drop a frame to pack a long run.
func (r *Replay) EncodeQuickly() []byte { return r.encode(flate.NoCompression) }

func (r *Replay) encode(level int) []byte {
	body, _ := json.Marshal(r.Header) // plain fields cannot fail
	body = r.appendButtons(append(body, '\n'))
	for _, h := range r.Hashes {
		body = order.AppendUint64(body, uint64(h))
	}
	return pack(body, level)
}

// appendButtons writes one player after the other, which packs best.
func (r *Replay) appendButtons(b []byte) []byte {
	for player := range r.Players {
		for _, input := range r.Inputs {
			b = append(b, byte(input[player]))
		}
	}
	return b
}

func pack(body []byte, level int) []byte {
	var packed bytes.Buffer
	// Neither the level nor a write to memory can fail.
	w, _ := flate.NewWriter(&packed, level)
	_, _ = w.Write(body)
	_ = w.Close()
	file := order.AppendUint32(order.AppendUint16([]byte(magic), format), uint32(packed.Len()))
	file = append(file, packed.Bytes()...)
	return order.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Decode reads a replay's file. It checks the form alone; see [Replay.Verify].
func Decode(from io.Reader) (*Replay, error) {
	file, err := readLimited(from)
	if err != nil {
		return nil, err
	}
	body, err := unpack(file)
	if err != nil {
		return nil, err
	}
	return parse(body)
}

func readLimited(from io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxSize+1))
	if len(data) > MaxSize {
		return nil, errTooLarge
	}
	return data, err
}

func unpack(file []byte) ([]byte, error) {
	switch n := min(len(file), len(magic)); {
	case n == 0:
		return nil, errors.New("the file is empty")
	case string(file[:n]) != magic[:n]:
		return nil, errors.New("it is not an Arcade replay")
	case len(file) < frontSize:
		return nil, errCutOff
	}
	if version := order.Uint16(file[len(magic):]); version > format {
		return nil, fmt.Errorf("the replay is from a newer version of Arcade (format %d; this one reads %d)", version, format)
	} else if version == 0 {
		return nil, damaged("its format is 0")
	}
	end := len(file) - sumSize
	switch stated := int64(frontSize) + int64(order.Uint32(file[frontSize-4:])); {
	case int64(end) < stated:
		return nil, errCutOff
	case int64(end) > stated:
		return nil, damaged("there are bytes after its end")
	case crc32.ChecksumIEEE(file[:end]) != order.Uint32(file[end:]):
		return nil, damaged("its checksum is wrong")
	}
	body, err := readLimited(flate.NewReader(bytes.NewReader(file[frontSize:end])))
	if err != nil && !errors.Is(err, errTooLarge) {
		return nil, damaged("it does not unpack")
	}
	return body, err
}

func parse(body []byte) (*Replay, error) {
	line, rest, _ := bytes.Cut(body, []byte("\n"))
	r := new(Replay)
	if len(line) > headerSize || json.Unmarshal(line, &r.Header) != nil {
		return nil, damaged("its header cannot be read")
	}
	if err := r.Options().Check(); err != nil {
		return nil, damaged(err.Error())
	}
	ticks := r.Result.Tick
	if ticks > MaxTicks {
		return nil, errors.New("it is longer than a replay can be (24 hours)")
	}
	hashes := ticks/checkEvery + 1
	if ticks < 0 || len(rest) != ticks*r.Players+hashes*hashSize {
		return nil, damaged("its length does not match its header")
	}
	r.Name = CleanName(r.Name)
	r.Inputs, r.Hashes = make([]sim.Input, ticks), make([]sim.Hash, hashes)
	for i, b := range rest[:ticks*r.Players] {
		if sim.Buttons(b)&^sim.AllButtons != 0 {
			return nil, damaged(fmt.Sprintf("tick %d holds a button that does not exist", i%ticks+1))
		}
		r.Inputs[i%ticks][i/ticks] = sim.Buttons(b)
	}
	for i := range r.Hashes {
		r.Hashes[i] = sim.Hash(order.Uint64(rest[ticks*r.Players+i*hashSize:]))
	}
	return r, nil
}

func damaged(how string) error { return errors.New("the replay is damaged: " + how) }
