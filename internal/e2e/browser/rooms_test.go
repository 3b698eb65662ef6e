//go:build e2e

package browser

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/e2e/window"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/servertest"
	serversite "github.com/arcade/arcade/internal/server/site"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

const lobby, watching = "Room - Arcade", "Watching - Arcade"

// withSite starts a server that serves the page.
func withSite(t *testing.T) string {
	config := servertest.Config(servertest.SQLite(t))
	config.Site = serversite.Folder(t.TempDir())
	if err := siteFiles.Write(string(config.Site)); err != nil {
		t.Fatal(err)
	}
	return servertest.Start(t, config)
}

// enrol makes a player, and returns the file by which a device is them.
func enrol(b *tab, server, name string, on storage.Store) []byte {
	player, err := client.Client{Server: server}.Join(b.Context(), name)
	b.must(err)
	b.must(client.Remember(on, server, player))
	file, err := on.Read("online.json", 1<<10)
	b.must(err)
	return file
}

func TestTheDesktopAndAPageShareARoomThroughAReloadWhileAThirdWatches(t *testing.T) {
	server, ada, bob := withSite(t), window.New(t), newTab(t, laptop)
	enrol(bob, server, "Ada", storage.Folder(ada.Home))
	bob.prepare(fmt.Sprintf(`localStorage.setItem("arcade/online.json", %q)`, base64.StdEncoding.EncodeToString(enrol(bob, server, "Bob", new(storage.Memory)))))
	ada.Open("host", "towers", "--server", server)
	ada.Place(0, 0, int(laptop.W), int(laptop.H)) // since software draws it, beside two pages
	ada.Await("Room")
	var opened room.Opened
	ada.Must(json.Unmarshal(ada.Printed(), &opened))

	bob.goTo(opened.Link)
	bob.await(lobby)
	bob.calm()
	bob.photograph("lobby")
	bob.press(enter)
	ada.Press("Return")
	bob.await(playing("towers"))
	ada.Run("xdotool", "keydown", "space", "keydown", "a")
	bob.hold(space, right)
	bob.until("both players' buttons in the page's save", func() bool {
		r := bob.savedRun("towers")
		return r != nil && r.Inputs[len(r.Inputs)-1] == sim.Input{sim.Fire | sim.Left, sim.Fire | sim.Right}
	})

	bob.must(chromedp.Do(bob.ctx, chromedp.Reload()))
	bob.awaitText("You are back in your room")
	bob.await(playing("towers"))
	back := len(ada.Saved("towers").Inputs)
	bob.hold(up)
	ada.Until("the reloaded page's buttons in the desktop's save", func() bool {
		inputs := ada.Saved("towers").Inputs
		return len(inputs) > back && inputs[len(inputs)-1][1] == sim.Up
	})
	ada.Shoot("room")

	eve := newTab(t, laptop)
	eve.goTo(room.Invitation{Server: server, Code: opened.Watch, Watch: true}.Link(""))
	eve.await(watching)
	eve.frames(30)
	eve.photograph("watching")
	ada.Run("xdotool", "keyup", "space", "a")
	bob.await(signing)
	ada.Await("High score")
	eve.await(lobby)

	var lines []api.Entry
	bob.until("a witnessed line for each", func() bool {
		page, err := client.Client{Server: server}.Board(t.Context(), api.Query{Board: api.Board{Game: "towers", Mode: "classic", Players: 2}, Witnessed: true})
		bob.must(err)
		lines = page.Entries
		return len(lines) == 2
	})
	kept := bob.scores()[0]
	if lines[0].Score != kept.Score || lines[1].Score != kept.Score || lines[0].Name == lines[1].Name {
		t.Errorf("the board has %+v, want %d points for each", lines, kept.Score)
	}
	ada.Run(ada.Program, "verify", filepath.Join(ada.Home, "replays", kept.Replay+replay.Extension))
}
