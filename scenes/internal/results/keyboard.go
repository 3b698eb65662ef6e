package results

import (
	"strings"

	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

// keyboard is an alphabet as square keys on the screen, with room after them for one long key.
type keyboard struct {
	alphabet      []rune
	columns, rows int
	side          float64
}

const keyGap = 4

func newKeyboard(k *kit.Kit, alphabet []rune) keyboard {
	const longKey = 3 // columns, at least
	b := keyboard{alphabet: alphabet, columns: kit.ByShape(k, 13, 7)}
	b.rows = (len(alphabet) + longKey + b.columns - 1) / b.columns
	b.side = min(max(k.RowHeight(), kit.ByShape(k, 46.0, 56)), k.Room(k.Screen.W, 0).Column(0, b.columns, keyGap).W)
	return b
}

func (b keyboard) size() (w, h float64) {
	return float64(b.columns)*(b.side+keyGap) - keyGap, float64(b.rows)*(b.side+keyGap) - keyGap
}

func (b keyboard) cell(in ui.Rect, i int) ui.Rect {
	return ui.R(in.X+float64(i%b.columns)*(b.side+keyGap), in.Y+float64(i/b.columns)*(b.side+keyGap), b.side, b.side)
}

// keys lays them out in an area of the keyboard's size. Only a pointer reaches them.
func (b keyboard) keys(in ui.Rect, press func(rune)) []ui.Item {
	keys := make([]ui.Item, len(b.alphabet))
	for i, letter := range b.alphabet {
		keys[i] = ui.Item{Rect: b.cell(in, i), Label: strings.ReplaceAll(string(letter), " ", "_"), Pointed: true, Do: func() { press(letter) }}
	}
	return keys
}

// rest returns what the keys leave of the last row.
func (b keyboard) rest(in ui.Rect) ui.Rect {
	r := b.cell(in, max(len(b.alphabet), (b.rows-1)*b.columns))
	r.W = in.Right() - r.X
	return r
}
