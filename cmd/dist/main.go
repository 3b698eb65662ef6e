// Command dist builds a release: an archive for each desktop, which has the game, the
// server and its site; one of the site alone; and their checksums.
//
//	go run ./cmd/dist [DIR]
//
// DIR is release unless given. In a clone, Go stamps the programs with its tag or
// commit, which "arcade version" prints.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/arcade/arcade/internal/release"
)

func main() {
	log.SetFlags(0)
	dir := append(os.Args[1:], "release")[0]
	if len(os.Args) > 2 || dir == "" || strings.HasPrefix(dir, "-") {
		log.Print("usage: go run ./cmd/dist [DIR]")
		os.Exit(2)
	}
	files, err := build()
	if err == nil {
		err = files.Write(dir)
	}
	if err != nil {
		log.Fatal("dist: ", err)
	}
	for _, name := range files.Names() {
		fmt.Printf("%5.1f MB  %s\n", float64(len(files[name]))/1e6, filepath.Join(dir, name))
	}
}

func build() (release.Files, error) {
	log.Print("building the site")
	site, err := release.BuildSite()
	if err != nil {
		return nil, err
	}
	files, web := release.Files{}, site.Files()
	for _, target := range release.Desktops {
		log.Printf("building for %s/%s", target.OS, target.Arch)
		name, archive, err := release.Archive(target, web)
		if err != nil {
			return nil, err
		}
		files[name] = archive
	}
	files["arcade-web.zip"], err = web.Zip("arcade-web")
	files["SHA256SUMS"] = files.Checksums()
	return files, err
}
