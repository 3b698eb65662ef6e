package replay

import (
	"bytes"
	"compress/flate"
	"fmt"
	"hash/crc32"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
)

var counter = sim.Game{ID: "counter", Mode: "classic", Rules: 1, Setup: func(*sim.World) {}, Systems: func() []sim.System {
	return []sim.System{{Name: "counting", Run: func(w *sim.World) { w.AddScore(int(w.Input[0]) + 64*int(w.Input[1]) + w.Rand.IntN(2)) }}}
}}

// sample returns a run of two players who each change their buttons about ten times a second.
func sample(ticks int) *Replay {
	run, dice := sim.Start(counter, sim.Options{Seed: 7, Players: 2, Wave: 1}), sim.NewRand(1)
	r, held := New(run), sim.Input{}
	for range ticks {
		for i := range held {
			if dice.Chance(10 * sim.Dt) {
				held[i] = sim.Buttons(dice.IntN(int(sim.Alt)))
			}
		}
		run.Step(held)
		r.Record(run)
	}
	return r
}

func decode(file []byte) (*Replay, error) { return Decode(bytes.NewReader(file)) }

func refused(t *testing.T, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", what, err, want)
	}
}

func TestAReplayComesBackFromItsFile(t *testing.T) {
	for _, ticks := range []int{1, 59, 60, 61, 1000} {
		r := sample(ticks)
		r.Name, r.Marks, r.Seed, r.FirstWave, r.Invincible = "ÅŁЖ", Marks{true, true, true}, math.MaxUint64, sim.MaxWave, true
		if back, err := decode(r.Encode()); err != nil || !reflect.DeepEqual(back, r) {
			t.Errorf("%d ticks: got %+v, %v", ticks, back, err)
		}
	}
}

func TestTenMinutesOfTwoBusyPlayersAreUnder50KB(t *testing.T) {
	if size := len(sample(10 * 60 * sim.Second).Encode()); size >= 50_000 {
		t.Errorf("%d bytes", size)
	}
}

// reworded returns a file with a change to the text of its header.
func reworded(from, to string) []byte {
	body, _ := unpack(sample(200).Encode())
	return pack(bytes.Replace(body, []byte(from), []byte(to), 1), flate.BestSpeed)
}

// faulty returns files that are not replays, by the cause that must be named.
func faulty() map[string][]byte {
	file := sample(200).Encode()
	patched := func(at int, b byte) []byte { return slices.Concat(file[:at], []byte{b}, file[at+1:]) }
	changed := func(change func(*Replay)) []byte {
		r := sample(200)
		change(r)
		return r.Encode()
	}
	unpackable := patched(frontSize, 0xff)[:len(file)-sumSize]
	padded := slices.Concat(file[:len(file)-sumSize], []byte{0})
	order.PutUint32(padded[frontSize-4:], uint32(len(padded)-frontSize))
	return map[string][]byte{
		"bytes after its packed body":        order.AppendUint32(padded, crc32.ChecksumIEEE(padded)),
		`has "RESULT" twice`:                 reworded(`}}`, `},"RESULT":{"score":99999}}`),
		`has "seed" twice`:                   reworded(`{`, `{"\u0073eed":8,`),
		`has "score" twice`:                  reworded(`"score"`, `"score":99999,"score"`),
		`has "x" twice`:                      reworded(`{`, `{"later":[1,{"x":1,"x":2}],`),
		`has "Bot" for "bot"`:                reworded(`"bot"`, `"Bot"`),
		`has "ſcore" for "score"`:            reworded(`"score"`, `"ſcore"`),
		"the file is empty":                  {},
		"not an Arcade replay":               []byte("\x89HDF\r\n\x1a\n and so on"),
		"newer version of Arcade (format 2;": patched(len(magic), format+1),
		"its format is 0":                    patched(len(magic), 0),
		"bytes after its end":                append(slices.Clone(file), '\n'),
		"checksum is wrong":                  patched(40, ^file[40]),
		"does not unpack":                    order.AppendUint32(unpackable, crc32.ChecksumIEEE(unpackable)),
		"header cannot be read":              pack([]byte("{\n"), flate.BestSpeed),
		"damaged: its header cannot":         changed(func(r *Replay) { r.Name = strings.Repeat("A", headerSize) }),
		"players must be 1 or 2, not 0":      changed(func(r *Replay) { r.Players = 0 }),
		"from 1 to 999, not 1000":            changed(func(r *Replay) { r.FirstWave = 1000 }),
		"24 hours":                           changed(func(r *Replay) { r.Result.Tick = MaxTicks + 1 }),
		"length does not match":              changed(func(r *Replay) { r.Result.Tick = MaxTicks }),
		"its length does not":                changed(func(r *Replay) { r.Result.Tick = -4; r.Inputs, r.Hashes = nil, nil }),
		"tick 6 holds a button":              changed(func(r *Replay) { r.Inputs[5][1] = sim.Alt << 1 }),
	}
}

func TestAFaultyFileHasItsCauseNamed(t *testing.T) {
	for want, file := range faulty() {
		_, err := decode(file)
		refused(t, "a faulty file", err, want)
	}
}

func TestEachKeyOfTheHeaderHasOneSpelling(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Header]()) {
		if field.Anonymous {
			continue
		}
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		_, err := decode(reworded(`{`, fmt.Sprintf(`{%q:null,`, strings.ToUpper(key))))
		refused(t, field.Name, err, fmt.Sprintf("for %q", key))
	}
}

func TestAHeaderMayHaveNewKeysAndBePackedAnyWay(t *testing.T) {
	want := sample(200)
	for i, file := range [][]byte{
		want.EncodeQuickly(),
		reworded(`{`, ` { "later" : [{"x":1e999}, {"x":null,"SEED":{}}], "Tick":"tick", "":0, `),
	} {
		if back, err := decode(file); err != nil || !reflect.DeepEqual(back, want) {
			t.Errorf("file %d: got %+v, %v", i, back, err)
		}
	}
}

func TestEveryCutAndEveryChangedByteIsCaught(t *testing.T) {
	file := sample(200).Encode()
	for i := range file {
		if _, err := decode(file[:i]); i > 0 {
			refused(t, fmt.Sprint("cut at ", i), err, "cut off")
		}
		changed := slices.Clone(file)
		changed[i] ^= 1 << (i % 8)
		if _, err := decode(changed); err == nil {
			t.Errorf("a change of byte %d went unseen", i)
		}
	}
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestTheSizeLimitHoldsPackedAndUnpacked(t *testing.T) {
	_, err := Decode(endless{})
	refused(t, "an endless file", err, "16 MiB")
	_, err = decode(pack(make([]byte, MaxSize+1), flate.BestSpeed))
	refused(t, "a small file that unpacks large", err, "16 MiB")

	longest := sample(0)
	longest.Result.Tick, longest.Inputs, longest.Hashes = MaxTicks, make([]sim.Input, MaxTicks), make([]sim.Hash, MaxTicks/checkEvery+1)
	if _, err := decode(longest.Encode()); err != nil {
		t.Errorf("24 hours of two players: %v", err)
	}
}

func TestNamesAreSafeToPrint(t *testing.T) {
	for text, want := range map[string]string{"abc": "ABC", "åłж": "ÅŁЖ", "\x1b[2J\u009b\u202e": "2J", "/\\\x00\n": "", "longer": "LON", "e\u0301va": "ÉVA"} {
		r := sample(1)
		r.Name = text
		if back, err := decode(r.Encode()); err != nil || back.Name != want {
			t.Errorf("%q: got %+v, %v", text, back, err)
		}
	}
	for text, want := range map[string]bool{" abc ": true, "Ж": true, "a.-": true, "": false, "abcd": false, "a b": false, "\ufffdke": false} {
		if _, ok := ParseName(text); ok != want {
			t.Errorf("ParseName(%q) is %t", text, ok)
		}
	}
}

func TestTheIDIsOfTheRunAndNotOfWhoClaimsIt(t *testing.T) {
	id := sample(100).ID()
	for i, change := range []func(*Replay){
		func(r *Replay) { r.Name, r.Marks = "ZZZ", Marks{Bot: true} },
		func(r *Replay) { r.Seed++ }, func(r *Replay) { r.Inputs[99][1] ^= sim.Up }, func(r *Replay) { r.Mode = "daily" },
		func(r *Replay) { r.FirstWave++ }, func(r *Replay) { r.Invincible = true }, func(r *Replay) { r.Rules++ },
	} {
		r := sample(100)
		if change(r); (r.ID() == id) != (i == 0) {
			t.Errorf("change %d: the id went from %s to %s", i, id, r.ID())
		}
	}
}

// FuzzDecode takes each input as a file and as a file's body, since chance never
// gets past the checksum.
func FuzzDecode(f *testing.F) {
	files := faulty()
	files["sound"], files["no ticks"] = sample(70).Encode(), sample(0).Encode()
	for _, file := range files {
		body, _ := unpack(file)
		f.Add(file)
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := decode(data)
		if err != nil {
			if r, err = parse(data); err != nil {
				return
			}
		}
		_, _ = r.Verify(counter) // it may fail, but not panic
		if back, err := decode(r.Encode()); !reflect.DeepEqual(back, r) && len(r.Game+r.Mode) < headerSize/8 {
			t.Errorf("%+v came back as %+v, %v", r, back, err)
		}
	})
}

func TestAQuickFileOfSeveralBlocksReadsBack(t *testing.T) {
	want := sample(100_000)
	if got, err := decode(want.EncodeQuickly()); err != nil || !bytes.Equal(got.Encode(), want.Encode()) {
		t.Errorf("it reads back differently: %v", err)
	}
}
