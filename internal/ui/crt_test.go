package ui

import (
	"runtime"
	"testing"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/assets"
)

func TestTheTubeKeepsItsPictureOnlyWhileItIsInUse(t *testing.T) {
	var crt CRT
	show := func(size int) (shown weak.Pointer[ebiten.Image]) {
		crt.Show(ebiten.NewImage(size, size), assets.CRT, Screen{}, func(picture *ebiten.Image) { shown = weak.Make(picture) })
		return shown
	}
	small := show(8)
	if show(8) != small {
		t.Error("each frame has a new picture")
	}
	large := show(16)
	crt.Free()
	if runtime.GC(); small.Value() != nil || large.Value() != nil {
		t.Error("a picture is still held")
	}
	if show(16).Value() == nil {
		t.Error("it cannot be used again")
	}
	runtime.KeepAlive(&crt)
}
