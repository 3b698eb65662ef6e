package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// Desktops are the systems that get an archive.
var Desktops = []Target{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"},
}

const readme = `Arcade: Asteroids, Towers and Space Attack.

Run %[1]s to play. "%[1]s help" lists its other commands, and
"%[1]s version" tells which build this is.

Run %[2]s to keep leaderboards for your friends. It serves
them the browser version too, from the folder "site", which must stay beside it.
"%[2]s --help" lists its flags.

%[3]s

` + noticesName + ` has the licences of what is built into both, and site/` + noticesName + `
those of the browser version.
`

// firstRun is what may stand in the way on each system.
var firstRun = map[string]string{
	"linux": `Both programs need glibc, so they do not start on Alpine. The game also needs
X11 or XWayland, and OpenGL.`,
	"windows": `Unpack the whole folder first. The programs are not signed: if Windows says that
it protected your PC, choose "More info" and then "Run anyway".`,
	"darwin": `The programs are not notarised, so macOS refuses them when they come from a
browser. Either run this in Terminal, in this folder:

    xattr -dr com.apple.quarantine .

or try to open one, and then choose "Open Anyway" in System Settings, under
Privacy & Security. Since macOS 15, Control-click and Open is not enough.`,
}

// programs are those in a desktop's archive.
var programs = []string{program, server}

// Archive builds the programs for a desktop, and packs them with a site in the way that is usual there.
func Archive(t Target, site Files) (name string, archive []byte, err error) {
	files := Files{}
	for _, main := range programs {
		// Whatever GOFLAGS says, so that it can tell its version.
		if files[t.executable(main)], err = t.build(main, "-buildvcs=auto"); err != nil {
			return "", nil, err
		}
	}
	if files[noticesName], err = t.notices(programs...); err != nil {
		return "", nil, err
	}
	for name, file := range site {
		if name != standalone { // which would be a second copy of the program, and needs no server
			files["site/"+name] = file
		}
	}
	folder := "arcade-" + strings.ReplaceAll(t.OS, "darwin", "macos") + "-" + t.Arch
	here, extension, pack := "./", ".tar.gz", files.tarball
	if t.OS == "windows" {
		here, extension, pack = `.\`, ".zip", files.Zip
	}
	files["README.txt"] = fmt.Appendf(nil, readme, here+t.executable(program), here+t.executable(server), firstRun[t.OS])
	archive, err = pack(folder)
	return folder + extension, archive, err
}

// executable returns the name of a program's file.
func (t Target) executable(main string) string {
	if t.OS == "windows" {
		return path.Base(main) + ".exe"
	}
	return path.Base(main)
}

// Zip returns an archive that unpacks into a folder. Its files are dated now, since
// a web server that finds an unchanged date tells browsers to keep what they have.
func (f Files) Zip(folder string) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := f.pack(w, func(name string, mode fs.FileMode) (io.Writer, error) {
		header := &zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(mode)
		return w.CreateHeader(header)
	})
	return archive.Bytes(), err
}

func (f Files) tarball(folder string) ([]byte, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	err := f.pack(w, func(name string, mode fs.FileMode) (io.Writer, error) {
		return w, w.WriteHeader(&tar.Header{
			Name: folder + "/" + name, Mode: int64(mode), Size: int64(len(f[name])), ModTime: time.Now().Truncate(time.Second),
		})
	})
	return gzipped(archive.Bytes()), err
}

// pack writes each file where begin says, and closes the archive.
func (f Files) pack(archive io.Closer, begin func(name string, mode fs.FileMode) (io.Writer, error)) error {
	for _, name := range f.Names() {
		mode := fs.FileMode(0o644)
		if name == path.Base(program) || name == path.Base(server) {
			mode = 0o755
		}
		w, err := begin(name, mode)
		if err == nil {
			_, err = w.Write(f[name])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// Checksums lists the files' hashes as sha256sum does.
func (f Files) Checksums() (list []byte) {
	for _, name := range f.Names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(f[name]), name)
	}
	return list
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	// Neither the level nor a write to memory can fail.
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}
