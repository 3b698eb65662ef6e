// Command site builds the browser version of the arcade as a static site:
//
//	go run ./cmd/site [DIR]
//
// DIR is dist unless given. docs/browser.md says what is in it.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/arcade/arcade/internal/release"
)

func main() {
	log.SetFlags(0)
	dir := append(os.Args[1:], "dist")[0]
	if len(os.Args) > 2 || dir == "" || strings.HasPrefix(dir, "-") {
		log.Print("usage: go run ./cmd/site [DIR]")
		os.Exit(2)
	}
	site, err := release.BuildSite()
	if err == nil {
		err = replace(dir, site.Files())
	}
	if err != nil {
		log.Fatal("site: ", err)
	}
	fmt.Printf("Built the site in %s; the program is %.2f MB.\n", dir, float64(len(site.Program))/1e6)
	fmt.Printf("To play, open %s in a browser, or serve the folder:\n\n", filepath.Join(dir, "arcade.html"))
	fmt.Printf("    go run ./cmd/arcade serve %q\n", dir)
}

// replace writes a site over an earlier one, whose program had another name.
// Whatever else is in the folder stays.
func replace(dir string, site release.Files) error {
	earlier, err := fs.Glob(os.DirFS(dir), release.ProgramFiles)
	if err != nil {
		return err
	}
	for _, name := range earlier {
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return site.Write(dir)
}
