package deflate

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// roundTrip packs data, checks that compress/gzip reads it back, and returns its packed size.
func roundTrip(t rapid.TB, data []byte) int {
	t.Helper()
	packed := Gzip(data)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d others: %v", len(data), len(got), err)
	}
	return len(packed)
}

func TestAnyDataComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var data []byte
		letters := rapid.ByteMax(rapid.Byte().Draw(t, "highest"))
		for _, piece := range rapid.SliceOf(rapid.SliceOf(letters)).Draw(t, "pieces") {
			data = append(data, bytes.Repeat(piece, rapid.IntRange(1, 300).Draw(t, "times"))...)
		}
		roundTrip(t, data)
	})
}

func TestDataAtTheLimitsOfTheFormatComesBack(t *testing.T) {
	noise := make([]byte, window+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, data := range map[string][]byte{
		"nothing":                 nil,
		"one byte":                {7},
		"a run across two chunks": make([]byte, chunkSize+1),
		"the farthest repeat":     bytes.Repeat(noise[:window-1], 3),
		"a repeat at the window":  bytes.Repeat(noise[:window], 3),
		"a repeat beyond it":      bytes.Repeat(noise, 3),
	} {
		t.Run(name, func(t *testing.T) { roundTrip(t, data) })
	}
}

func TestCodesAreCompleteAndWithinTheirLimit(t *testing.T) {
	counts := []int{1, 1} // Fibonacci's numbers make the deepest tree
	for n := 2; n < distanceSymbols; n++ {
		counts = append(counts, counts[n-1]+counts[n-2])
	}
	lengths, filled := codeLengths(counts, longestCode), 0
	if slices.Max(lengths) > longestCode {
		t.Fatalf("the lengths are %v", lengths)
	}
	for _, length := range lengths {
		filled += 1 << (longestCode - length)
	}
	if filled != 1<<longestCode {
		t.Errorf("the lengths %v are not those of a complete code", lengths)
	}
}

func TestAProgramPacksSmallerThanWithTheStandardLibrary(t *testing.T) {
	program, err := os.ReadFile(os.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	program = program[:chunkSize*3/2]
	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression)
	_, _ = w.Write(program)
	_ = w.Close()
	if size := roundTrip(t, program); size > standard.Len()*98/100 {
		t.Errorf("it is %d bytes, and %d with compress/gzip", size, standard.Len())
	}
}
