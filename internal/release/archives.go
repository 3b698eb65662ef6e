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

` + noticesName + ` has the licences of what is built into it.
`

// Archive builds the program for a desktop, and packs it in the way that is usual there.
func Archive(t Target) (name string, archive []byte, err error) {
	program, err := t.build("-buildvcs=auto") // whatever GOFLAGS says, so that it can tell its version
	if err != nil {
		return "", nil, err
	}
	notices, err := t.notices()
	if err != nil {
		return "", nil, err
	}
	folder := "arcade-" + strings.ReplaceAll(t.OS, "darwin", "macos") + "-" + t.Arch
	if t.OS == "windows" {
		archive, err = Files{"arcade.exe": program, noticesName: notices, "README.txt": fmt.Appendf(nil, readme, `.\arcade.exe`)}.Zip(folder)
		return folder + ".zip", archive, err
	}
	archive, err = Files{executable: program, noticesName: notices, "README.txt": fmt.Appendf(nil, readme, "./"+executable)}.tarball(folder)
	return folder + ".tar.gz", archive, err
}

const executable = "arcade"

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
		if name == executable {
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
