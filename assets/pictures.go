// Package assets holds everything that is seen and heard, as text that can be
// edited and reviewed: sprites, outlines, a shader, sound recipes and music.
// Package art reads the pictures and package synth the sounds. A broken file is
// a programmer's mistake, so the functions here panic on one.
package assets

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/arcade/arcade/internal/art"
)

//go:embed sprites outlines
var pictureFiles embed.FS

// CRT is the Kage source of the picture-tube filter.
//
//go:embed shaders/crt.kage
var CRT []byte

// Sprites returns a sheet for each folder of sprites.
var Sprites = sync.OnceValue(func() map[string]art.Sheet {
	sheets := map[string]art.Sheet{}
	for _, folder := range must(pictureFiles.ReadDir("sprites")) {
		sheets[folder.Name()] = must(art.LoadSprites(pictureFiles, "sprites/"+folder.Name()))
	}
	return sheets
})

// Outlines returns every vector picture.
var Outlines = sync.OnceValue(func() art.Outlines {
	outlines := art.Outlines{}
	for _, name := range must(fs.Glob(pictureFiles, "outlines/*.txt")) {
		if err := art.ParseOutlines(string(must(pictureFiles.ReadFile(name))), outlines); err != nil {
			panic("assets: " + name + ", " + err.Error())
		}
	}
	return outlines
})

func must[T any](value T, err error) T {
	if err != nil {
		panic("assets: " + err.Error())
	}
	return value
}
