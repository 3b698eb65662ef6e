//go:build !js

package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// maxLine is the most bytes in a line of input.
const maxLine = 4 << 10

// input is where --input takes buttons from.
type input struct {
	source session.Source
	bot    bool
	reader io.Reader // of a script, or nil
	close  func()
}

// openInput opens the source of so many players' buttons.
func openInput(con console, name string, players int) (input, error) {
	switch strings.ToLower(name) {
	case "bot":
		return input{source: session.Bot, bot: true, close: func() {}}, nil
	case "none":
		return input{source: session.Idle, close: func() {}}, nil
	case "-":
		return input{source: readScript("standard input", con.in, players), reader: con.in, close: func() {}}, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return input{}, fmt.Errorf("%w; --input takes bot, none, a file or -", err)
	}
	return input{source: readScript(name, file, players), reader: file, close: func() { _ = file.Close() }}, nil
}

// readScript reads buttons from a line for each tick. It reads no further than
// it must, so that another program can play through a pipe.
func readScript(name string, from io.Reader, players int) session.Source {
	var lines *bufio.Scanner
	number := 0
	return func(*sim.Run) (sim.Input, error) {
		if lines == nil {
			lines = bufio.NewScanner(asUTF8(from))
			lines.Buffer(nil, maxLine+len("\r\n"))
		}
		number++
		more := lines.Scan()
		if errors.Is(lines.Err(), bufio.ErrTooLong) || len(lines.Bytes()) > maxLine {
			return sim.Input{}, fmt.Errorf("%s, line %d: it is longer than 4 KiB", name, number)
		}
		if !more {
			return sim.Input{}, cmp.Or(lines.Err(), io.EOF)
		}
		input, err := parseButtons(lines.Text(), players)
		if err != nil {
			return input, fmt.Errorf("%s, line %d: %w", name, number, err)
		}
		return input, nil
	}
}

// asUTF8 obeys a byte order mark. The decoder waits for three bytes, which would
// hang a pipe whose first line is shorter, so text that starts in ASCII skips it.
func asUTF8(from io.Reader) io.Reader {
	buffered := bufio.NewReader(from)
	if first, err := buffered.Peek(1); err != nil || first[0] < utf8.RuneSelf {
		return buffered
	}
	return transform.NewReader(buffered, textunicode.BOMOverride(transform.Nop))
}

func parseButtons(line string, players int) (input sim.Input, err error) {
	if strings.ContainsRune(line, 0) {
		return input, errors.New("it is not text, or is UTF-16 with no byte order mark")
	}
	if strings.Contains(strings.TrimRight(line, "\r"), "\r") {
		return input, errors.New("it holds a bare CR; end lines with LF or CRLF")
	}
	sides := strings.Split(line, "|")
	if len(sides) > sim.MaxPlayers {
		return input, errors.New(`it has more than one "|"`)
	}
	for player, side := range sides {
		for word := range strings.FieldsFuncSeq(side, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			bit := slices.Index(sim.ButtonNames[:], strings.ToLower(word))
			if bit < 0 {
				return input, fmt.Errorf("%.32q is not a button; choose from %s", word, strings.Join(sim.ButtonNames[:], ", "))
			}
			if player >= players {
				return input, errors.New("it has buttons for a second player; add --players 2, or in a room give each seat its own script")
			}
			input[player] |= 1 << bit
		}
	}
	return input, nil
}
