package replay

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func plainPicture() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 21)))
	return file.Bytes()
}

func TestACardIsAPictureAndAReplay(t *testing.T) {
	want := sample(200)
	card := want.Card(plainPicture())
	if picture, err := png.Decode(bytes.NewReader(card)); err != nil || picture.Bounds().Dx() != 40 {
		t.Errorf("as a picture: %v", err)
	}
	// An editor may move the chunk, and a download may add to the end or stop short.
	plain := plainPicture()
	chunk, end := card[pngFront:][:len(card)-len(plain)], len(plain)-chunkFront-sumSize
	for i, file := range [][]byte{card, slices.Concat(plain[:end], chunk, plain[end:]), append(slices.Clone(card), '\n'), card[:len(card)-20]} {
		if back, err := decode(file); err != nil || !reflect.DeepEqual(back, want) || !IsCard(file) {
			t.Errorf("file %d as a replay: %v", i, err)
		}
	}
	if IsCard(want.Encode()) || IsCard([]byte("RIFF\x00\x00\x00\x00WAVEfmt ")) || IsCard(nil) {
		t.Error("what is no picture is taken for one")
	}
}

func TestAPictureWithoutItsReplaySaysSo(t *testing.T) {
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 21)), nil)
	for kind, file := range map[string][]byte{"PNG": plainPicture(), "JPEG": photo.Bytes(), "WebP": []byte("RIFF\x04\x00\x00\x00WEBP")} {
		_, err := decode(file)
		refused(t, kind, err, "stripped on the way: ask for the original file, or scan its code")
	}
}

func TestAHarmedCardHasItsCauseNamed(t *testing.T) {
	r := sample(200)
	card := r.Card(plainPicture())
	for i := 1; i < pngFront+chunkFront+len(r.Encode()); i++ {
		if _, err := decode(card[:i]); i >= len(pngMagic) {
			refused(t, fmt.Sprint("cut at ", i), err, "the picture is cut off")
		}
	}
	card[pngFront+chunkFront+40] ^= 1
	_, err := decode(card)
	refused(t, "a changed byte", err, "checksum is wrong")
	_, err = decode([]byte(pngMagic + "\xff\xff\xff\xffarCd and so on"))
	refused(t, "a chunk of 4 GB", err, "cut off")
	_, err = Decode(io.MultiReader(strings.NewReader(pngMagic), endless{}))
	refused(t, "an endless picture", err, "16 MiB")
}

func FuzzCard(f *testing.F) {
	f.Add(sample(70).Card(plainPicture())[len(pngMagic):])
	f.Add(plainPicture()[len(pngMagic):])
	f.Fuzz(func(t *testing.T, chunks []byte) {
		file := slices.Concat([]byte(pngMagic), chunks)
		inside, err := insideCard(file)
		if err == nil && !bytes.Contains(file, slices.Concat([]byte(cardChunk), inside)) {
			t.Fatalf("%q is in no chunk of ours", inside)
		}
		r, err := decode(file)
		if err != nil {
			return
		}
		if back, err := decode(r.Card(plainPicture())); err != nil || !reflect.DeepEqual(back, r) {
			t.Fatalf("it does not come back from a new card: %v", err)
		}
	})
}
