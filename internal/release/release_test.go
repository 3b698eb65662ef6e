package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var small = Site{Program: []byte("program"), Runtime: []byte("// runtime"), Notices: []byte("A <licence>")}

func TestEveryAddressInTheSiteIsOneOfItsFiles(t *testing.T) {
	files := small.Files()
	addresses := regexp.MustCompile(`(?:href=|src=|"src": |"start_url": |program: |register\()"([^"]*)"`)
	for _, name := range []string{"index.html", "manifest.json"} {
		found := addresses.FindAllSubmatch(files[name], -1)
		if len(found) < 4 {
			t.Errorf("%s has only %d addresses", name, len(found))
		}
		for _, match := range found {
			if address := string(match[1]); files[address] == nil && !strings.HasPrefix(address, "data:") {
				t.Errorf("%s refers to %q", name, address)
			}
		}
	}
	if !json.Valid(files["manifest.json"]) {
		t.Errorf("the manifest is not JSON:\n%s", files["manifest.json"])
	}
	if !slices.ContainsFunc(files.Names(), func(name string) bool { return must(path.Match(ProgramFiles, name)) }) {
		t.Errorf("none of %q is known for the program", files.Names())
	}
	if !bytes.Contains(files["arcade.html"], []byte("A &lt;licence&gt;")) {
		t.Error("the single file lacks its notices")
	}
}

// A browser looks for a new release only by comparing the worker's bytes.
func TestTheWorkerChangesWithAnyPartOfTheSiteAndNotOtherwise(t *testing.T) {
	worker := small.Files()["worker.js"]
	if !bytes.Equal(worker, small.Files()["worker.js"]) {
		t.Error("the same site has two workers")
	}
	other := []byte("other")
	for _, changed := range []Site{{other, small.Runtime, small.Notices}, {small.Program, other, small.Notices}} {
		if bytes.Equal(worker, changed.Files()["worker.js"]) {
			t.Errorf("the worker is the same for %q", changed)
		}
	}
}

func TestNoticesCoverWhatIsBuiltInAndNoMore(t *testing.T) {
	for _, target := range append(Desktops, Target{"js", "wasm"}) {
		notices := string(must(target.notices(program)))
		for _, want := range []string{"The Go Authors", "ebiten/v2 v", "GLFW", "donburi v", "resolv v", "oto/v3 v", `"Press Start"`, "SIL OPEN FONT LICENSE"} {
			if !strings.Contains(notices, want) {
				t.Errorf("%v: the notices lack %q", target, want)
			}
		}
		if strings.Contains(notices, "chromedp") || strings.Contains(notices, "jfreymuth/pulse") != (target.OS == "linux") ||
			strings.Contains(notices, "urfave/cli/v3 v") != (target.OS != "js") {
			t.Errorf("%v: the notices do not follow what is linked", target)
		}
	}
	if _, err := termsIn(t.TempDir()); err == nil {
		t.Error("a module with no licence passed")
	}
}

func TestOnlyAnArchivesNoticesCoverTheServer(t *testing.T) {
	for _, target := range Desktops {
		game, both := string(must(target.notices(program))), string(must(target.notices(programs...)))
		for _, want := range []string{"modernc.org/sqlite v", "jackc/pgx/v5 v", "riverqueue/river v", "goose/v3 v", "client_golang v", "Mozilla Public License"} {
			if strings.Contains(game, want) || !strings.Contains(both, want) {
				t.Errorf("%v: %q is not in the server's notices alone", target, want)
			}
		}
	}
}

func TestArchivesUnpackIntoAFolderWithTheProgramExecutable(t *testing.T) {
	files := Files{"arcade": []byte("program"), "arcade-server": []byte("server"), "site/index.html": []byte("words")}
	want := map[string]string{"top/arcade": "-rwxr-xr-x program", "top/arcade-server": "-rwxr-xr-x server", "top/site/index.html": "-rw-r--r-- words"}

	got := map[string]string{}
	tarball := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(files.tarball("top"))))))
	for header, err := tarball.Next(); err == nil; header, err = tarball.Next() {
		got[header.Name] = header.FileInfo().Mode().String() + " " + string(must(io.ReadAll(tarball)))
	}
	if !maps.Equal(got, want) {
		t.Errorf("the tarball holds %q", got)
	}

	clear(got)
	packed := must(files.Zip("top"))
	zipped := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))
	for _, file := range zipped.File {
		got[file.Name] = file.Mode().String() + " " + string(must(fs.ReadFile(zipped, file.Name)))
	}
	if !maps.Equal(got, want) {
		t.Errorf("the zip holds %q", got)
	}
}

func TestChecksumsAreAsSha256sumPrintsThem(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := string(Files{"a.zip": []byte("abc")}.Checksums()); got != want {
		t.Errorf("got %q", got)
	}
}

func TestJoiningDataKeepsMemoryAndTheOtherSections(t *testing.T) {
	const (
		header = "\x00asm\x01\x00\x00\x00"
		table  = "\x04\x02hi"
		custom = "\x00\x02\x01n"
	)
	// The segments are out of order, and their section's size is padded, as the linker has them.
	cut := "\x0b\x8f\x80\x80\x80\x00\x02" + "\x00\x41\xc0\x00\x0b\x01z" + "\x00\x41\x01\x0b\x02ab"
	whole := "\x0b\x47\x01" + "\x00\x41\x00\x0b\x41" + "\x00ab" + strings.Repeat("\x00", 61) + "z"
	if got := string(tighten([]byte(header + table + cut + custom))); got != header+table+whole+custom {
		t.Errorf("got %q", got)
	}
}

func TestOnlyForwardJumpsAreShortened(t *testing.T) {
	const (
		// A local, the loop, three blocks, and a table of places 0 to 2.
		head = "\x01\x01\x7f" + "\x03\x40" + "\x02\x40\x02\x40\x02\x40" + "\x20\x00\x0e\x02\x00\x01\x02\x0b"
		// Constants whose bytes look like a jump and an end.
		decoys = "\x44\x41\x02\x21\x00\x0c\x02\x0b\x0b\x1a" + "\x42\x8b\x0b\x1a"
		// The second block jumps to itself, and the third to the first.
		tail = "\x0b" + "\x41\x01\x21\x00\x0c\x01" + "\x0b" + "\x41\x00\x21\x00\x0c\x00" + "\x0b\x00\x0b"
	)
	long := head + decoys + "\x04\x40" + "\x41\x02\x21\x00\x0c\x03" + "\x0b" + "\x41\x01\x21\x00\x0c\x02" + tail
	short := head + decoys + "\x04\x40" + "\x0c\x02" + "\x0b" + "\x0c\x00" + tail
	if got := string(shortenFunction([]byte(long))); got != short {
		t.Errorf("got %q", got)
	}
}
