package main

import (
	"bytes"
	"strings"
	"sync"
	"syscall/js"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes"
)

func main() {
	scenes.SpareFrames()
	p := page{js.Global().Get("arcadePage")}
	host := newHost(lastingStore{keep: sync.OnceFunc(func() { p.Call("keepStorage") })}, func(message string) { p.Call("tell", message) })
	host.Page = p
	host.Server, _ = api.Address(p.Call("server").String()) // most pages have none
	host.Languages = strings.Split(js.Global().Get("navigator").Get("languages").Call("join").String(), ",")
	app := scenes.New(host)
	if err := followLink(app, p.Call("takeQuery").String()); err != nil {
		app.Tell(words.In(p.Call("language").String()).Explain(words.Wrap(err, "link.refused")))
	}
	// Go gives the page its thread back only when every goroutine waits, so the
	// run is stored by the time that this call returns.
	p.Set("suspend", js.FuncOf(func(js.Value, []js.Value) any {
		app.Suspend()
		return nil
	}))
	p.Set("mostFileBytes", replay.MaxSize+1) // enough to see that a file is too large
	p.Set("open", js.FuncOf(func(_ js.Value, args []js.Value) any {
		file := make([]byte, args[0].Length())
		js.CopyBytesToGo(file, args[0])
		app.Drop(bytes.NewReader(file))
		return nil
	}))
	p.Set("paste", js.FuncOf(func(_ js.Value, args []js.Value) any {
		app.Paste(args[0].String())
		return nil
	}))
	if err := app.Show(); err != nil {
		p.Call("fail", words.In(p.Call("language").String()).Say("page.cannot-draw"), err.Error())
	}
}

// lastingStore asks the browser to keep its storage, once there is a score to lose.
type lastingStore struct {
	storage.Browser
	keep func()
}

func (s lastingStore) Write(name string, data []byte) error {
	if name == "scores.json" {
		s.keep()
	}
	return s.Browser.Write(name, data)
}

// page is the object arcadePage of assets/web/page.js, as a [scenes.Page].
type page struct{ js.Value }

func (p page) SetTitle(title string) { p.Call("setTitle", title) }
func (p page) CopyLink(query string) { p.Call("copyLink", query) }
func (p page) ChooseFile()           { p.Call("chooseFile") }
func (p page) Touchy() bool          { return p.Call("touchy").Bool() }

func (p page) SetLanguage(code string) { p.Call("setLanguage", code) }
func (p page) Announce(text string)    { p.Call("announce", text) }
func (p page) ClaimTab(claim bool)     { p.Set("claimsTab", claim) }

func (p page) CanFullscreen() bool       { return p.Call("canFullscreen").Bool() }
func (p page) ClaimShortcuts(claim bool) { p.Set("claimsShortcuts", claim) }

func (p page) TryCopyLink(query string, done func(copied bool)) {
	var then js.Func
	then = js.FuncOf(func(_ js.Value, args []js.Value) any {
		then.Release()
		done(args[0].Bool())
		return nil
	})
	p.Call("copyLink", query).Call("then", then)
}

func (p page) Download(name string, data []byte) { p.Call("download", name, byteArray(data)) }

func (p page) Address() string { return js.Global().Get("location").Get("href").String() }
func (p page) AskForLink()     { p.Call("askForLink") }
func (p page) CanSend() bool   { return p.Call("canSend").Bool() }

func (p page) Send(name string, picture []byte, message string) {
	p.Call("send", name, byteArray(picture), message)
}

func byteArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func (p page) Insets() (top, right, bottom, left float64) {
	insets := p.Get("insets")
	return insets.Index(0).Float(), insets.Index(1).Float(), insets.Index(2).Float(), insets.Index(3).Float()
}
