package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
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
	errTooLarge = words.New("replay.too-large")
	errCutOff   = words.New("replay.cut-off")
	order       = binary.LittleEndian
)

// Encode returns the replay's file.
func (r *Replay) Encode() []byte { return pack(r.body(), flate.DefaultCompression) }

// EncodeQuickly returns a file that is several times larger, for a run in
// progress. A browser has one thread, and would drop a frame to pack a long run.
func (r *Replay) EncodeQuickly() []byte { return enclose(stored(r.body())) }

func (r *Replay) body() []byte {
	body, _ := json.Marshal(r.Header) // plain fields cannot fail
	body = slices.Grow(body, 1+r.Players*len(r.Inputs)+hashSize*len(r.Hashes))
	body = r.appendButtons(append(body, '\n'))
	for _, h := range r.Hashes {
		body = order.AppendUint64(body, uint64(h))
	}
	return body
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
	return enclose(packed.Bytes())
}

// stored returns a deflate stream of stored blocks. A [flate.Writer] would
// allocate 0.7 MB to do that, on every autosave.
func stored(body []byte) []byte {
	const blockFront = 5
	stream := make([]byte, 0, len(body)+blockFront*(len(body)/math.MaxUint16+2))
	for block := range slices.Chunk(body, math.MaxUint16) {
		size := uint16(len(block))
		stream = append(order.AppendUint16(order.AppendUint16(append(stream, 0), size), ^size), block...)
	}
	return append(stream, 1, 0, 0, 0xff, 0xff) // the last block, which is empty
}

// enclose returns the file that holds a deflate stream.
func enclose(stream []byte) []byte {
	file := append(make([]byte, 0, frontSize+len(stream)+sumSize), magic...)
	file = append(order.AppendUint32(order.AppendUint16(file, format), uint32(len(stream))), stream...)
	return order.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Decode reads a replay's file, or a card. It checks the form alone; see [Replay.Verify].
func Decode(from io.Reader) (*Replay, error) {
	file, err := readLimited(from)
	if err == nil && IsCard(file) {
		file, err = insideCard(file)
	}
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
		return nil, words.New("replay.empty")
	case string(file[:n]) != magic[:n]:
		return nil, words.New("replay.not-one")
	case len(file) < frontSize:
		return nil, errCutOff
	}
	if version := order.Uint16(file[len(magic):]); version > format {
		return nil, words.New("replay.newer", "format", strconv.Itoa(int(version)), "newest", strconv.Itoa(format))
	} else if version == 0 {
		return nil, damaged(words.New("damage.format"))
	}
	end := len(file) - sumSize
	switch stated := int64(frontSize) + int64(order.Uint32(file[frontSize-4:])); {
	case int64(end) < stated:
		return nil, errCutOff
	case int64(end) > stated:
		return nil, damaged(words.New("damage.after-end"))
	case crc32.ChecksumIEEE(file[:end]) != order.Uint32(file[end:]):
		return nil, damaged(words.New("damage.checksum"))
	}
	packed := bytes.NewReader(file[frontSize:end]) // from an io.ByteReader, flate takes no more than it needs
	body, err := readLimited(flate.NewReader(packed))
	if err != nil && !errors.Is(err, errTooLarge) {
		return nil, damaged(words.New("damage.packing"))
	}
	if err == nil && packed.Len() > 0 {
		return nil, damaged(words.New("damage.after-body"))
	}
	return body, err
}

func parse(body []byte) (*Replay, error) {
	line, rest, _ := bytes.Cut(body, []byte("\n"))
	r := new(Replay)
	if len(line) > headerSize || json.Unmarshal(line, &r.Header) != nil {
		return nil, damaged(words.New("damage.header"))
	}
	tokens := json.NewDecoder(bytes.NewReader(line))
	tokens.UseNumber()
	if err := checkKeys(tokens, reflect.TypeFor[Header]()); err != nil {
		return nil, damaged(err)
	}
	if err := r.Options().Check(); err != nil {
		return nil, damaged(err)
	}
	var listed struct{ Pilots []string } // an array takes what fits, and drops the rest
	if _ = json.Unmarshal(line, &listed); len(listed.Pilots) > 0 && (len(listed.Pilots) != r.Players || slices.Contains(listed.Pilots, "")) {
		return nil, damaged(words.New("damage.pilots"))
	}
	ticks := r.Result.Tick
	if ticks > MaxTicks {
		return nil, words.New("replay.too-long")
	}
	hashes := ticks/checkEvery + 1
	if ticks < 0 || len(rest) != ticks*r.Players+hashes*hashSize {
		return nil, damaged(words.New("damage.length"))
	}
	r.Name = CleanName(r.Name)
	r.Inputs, r.Hashes = make([]sim.Input, ticks), make([]sim.Hash, hashes)
	for i, b := range rest[:ticks*r.Players] {
		if sim.Buttons(b)&^sim.AllButtons != 0 {
			return nil, damaged(words.New("damage.button", "tick", strconv.Itoa(i%ticks+1)))
		}
		r.Inputs[i%ticks][i/ticks] = sim.Buttons(b)
	}
	for i := range r.Hashes {
		r.Hashes[i] = sim.Hash(order.Uint64(rest[ticks*r.Players+i*hashSize:]))
	}
	return r, nil
}

func damaged(how error) error { return words.Wrap(how, "replay.damaged") }
