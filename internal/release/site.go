package release

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"text/template"

	"golang.org/x/image/draw"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/release/internal/deflate"
	"github.com/arcade/arcade/internal/words"
)

// ProgramFiles matches the name of the packed program in any release's site. It
// does not end in .gz, which some hosts take as an order to have it unpacked.
const ProgramFiles = "arcade-????????????.bin"

// standalone is the page that holds the whole site.
const standalone = "arcade.html"

// Site is what a web site is made from.
type Site struct {
	Program []byte // WebAssembly, gzipped
	Runtime []byte // Go's wasm_exec.js
	Notices []byte
}

// cold are the packages that are built for a browser without inlining, which makes
// them much smaller. None does a tick's, a sprite's or a sample's work: they run
// once at the start, or lay out a screen, or are linked by Ebitengine and never run.
var cold = []string{
	"archive/...", "crypto/...", "encoding/gob", "encoding/json", "flag", "fmt", "go/...", "image/png", "io/fs", "log/...", "math/big",
	"net/...", "os/...", "path/...", "reflect", "regexp/...", "text/...", "time", "golang.org/x/image/...", "golang.org/x/text/...",
	engine + "/internal/shader", engine + "/internal/shaderir/...", engine + "/internal/legacyshader",
	engine + "/internal/gamepaddb", engine + "/internal/png",
	program, arcade + "/internal/art", arcade + "/internal/storage", arcade + "/internal/words",
	arcade + "/internal/api", arcade + "/internal/challenge", arcade + "/internal/client", arcade + "/internal/profile", arcade + "/internal/room",
	arcade + "/scenes", arcade + "/scenes/internal/...",
}

// BuildSite builds the program for a browser.
func BuildSite() (s Site, err error) {
	web := Target{"js", "wasm"}
	// With no commit stamped in it, a program that has not changed is not downloaded again.
	flags := []string{"-buildvcs=false"}
	for _, packages := range cold {
		flags = append(flags, "-gcflags="+packages+"=-l")
	}
	wasm, err := web.build(program, flags...)
	if err != nil {
		return s, err
	}
	s.Program = deflate.Gzip(tighten(wasm))
	if s.Runtime, err = web.fromGo("lib/wasm/wasm_exec.js"); err != nil {
		return s, err
	}
	s.Notices, err = web.notices(program)
	return s, err
}

// blanks are what the templates in assets/web ask for.
type blanks struct {
	ID               string // changes with any file that is kept offline
	Program          string // its address
	Size             int    // of the program
	Runtime, Notices string
	Words            string   // JSON
	Icon, Logo       string   // as data URLs
	Offline          []string // the files that the service worker keeps
	Standalone       bool     // the page is the only file
}

var templates = template.Must(template.ParseFS(assets.Web, "web/*"))

// Files returns the site. Every address in it is relative.
func (s Site) Files() Files {
	menu := assets.Sprites()["menu"]
	icon := menu["icon"].Frames[0]
	b := blanks{
		Program: fmt.Sprintf("arcade-%.6x.bin", sha256.Sum256(s.Program)), Size: len(s.Program),
		Runtime: string(s.Runtime), Notices: string(s.Notices), Words: pageWords(),
		Icon: dataURL("image/png", encoded(icon)), Logo: dataURL("image/png", encoded(menu["logo"].Frames[0])),
	}
	files := Files{
		b.Program: s.Program, "index.html": b.fill("index.html"), "manifest.json": b.fill("manifest.json"),
		"icon-192.png": appIcon(icon, 192), "icon-512.png": appIcon(icon, 512),
	}
	all := sha256.New()
	for _, name := range files.Names() {
		all.Write(files[name])
	}
	all.Write(b.fill("worker.js"))
	b.ID, b.Offline = fmt.Sprintf("%.6x", all.Sum(nil)), files.Names()
	files["index.html"], files["worker.js"], files[noticesName] = b.fill("index.html"), b.fill("worker.js"), s.Notices

	b.Standalone, b.Program = true, dataURL("application/octet-stream", s.Program)
	files[standalone] = b.fill("index.html")
	return files
}

// pageWords returns each language's entries for the page, which needs them before it has the program.
func pageWords() string {
	all := map[string]map[string]string{}
	for _, language := range words.Languages() {
		catalogue := words.In(language)
		all[language] = map[string]string{}
		for _, id := range catalogue.IDs() {
			if name, ok := strings.CutPrefix(id, "page."); ok {
				all[language][name] = catalogue.Say(id)
			}
		}
	}
	text, _ := json.Marshal(all) // strings cannot fail, and have their < escaped
	return string(text)
}

func (b blanks) fill(name string) []byte {
	var file bytes.Buffer
	if err := templates.ExecuteTemplate(&file, name, b); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// appIcon enlarges the icon by a whole number, within the circle that a phone may cut it to.
func appIcon(icon image.Image, side int) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{0x2a, 0x12, 0x58, 0xff}), image.Point{}, draw.Src)
	pixels := icon.Bounds().Dx()
	margin := (side - side*2/3/pixels*pixels) / 2
	draw.NearestNeighbor.Scale(picture, picture.Rect.Inset(margin), icon, icon.Bounds(), draw.Over, nil)
	return encoded(picture)
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

func encoded(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // to memory, which cannot fail
	return file.Bytes()
}
