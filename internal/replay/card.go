package replay

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/arcade/arcade/internal/words"
)

// The layout is in docs/cards.md.
const (
	pngMagic = "\x89PNG\r\n\x1a\n"
	// cardChunk says by its letters' case that it is optional, private and safe to copy.
	cardChunk  = "arCd"
	chunkFront = 8 // its length and its type
	pngFront   = len(pngMagic) + chunkFront + 13 + sumSize
)

var errStripped = words.New("postcard.stripped")

// IsCard reports whether a file is a picture of a kind that a card may arrive as: a PNG,
// or the JPEG or WebP that a chat program has made of one. It may hold no replay.
func IsCard(data []byte) bool {
	webP := len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP"
	return webP || bytes.HasPrefix(data, []byte(pngMagic)) || bytes.HasPrefix(data, []byte("\xff\xd8\xff"))
}

// Card returns a PNG file with the replay put inside it, ahead of the pixels.
func (r *Replay) Card(png []byte) []byte {
	file := r.Encode()
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(file))), cardChunk...), file...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Concat(png[:pngFront], chunk, png[pngFront:])
}

// insideCard returns the replay's file out of a picture. It leaves the pixels unread,
// and the chunk's checksum too, since the replay has its own.
func insideCard(picture []byte) ([]byte, error) {
	rest, isPNG := bytes.CutPrefix(picture, []byte(pngMagic))
	if !isPNG {
		return nil, errStripped
	}
	for len(rest) >= chunkFront+sumSize {
		size := binary.BigEndian.Uint32(rest)
		if int64(size) > int64(len(rest)-chunkFront-sumSize) {
			break
		}
		switch string(rest[4:chunkFront]) {
		case cardChunk:
			return rest[chunkFront:][:size], nil
		case "IEND":
			return nil, errStripped
		}
		rest = rest[chunkFront+size+sumSize:]
	}
	return nil, words.New("postcard.cut-off")
}
