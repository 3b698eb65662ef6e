//go:build e2e

package browser

import (
	"testing"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
)

const question = "Question - Arcade"

func TestARunReachesAServersBoardAndAnotherProfileRacesIt(t *testing.T) {
	server, ada := withSite(t), newTab(t, laptop)
	ada.goTo(server + "/" + siege)
	ada.await(playing("towers"))
	ada.hurry()
	ada.holdOut(space)
	twin := ada.twinOn(server).reach(results)
	for _, label := range []string{"BOARD", "JOIN", "AGREE"} {
		twin.choose(label)
	}
	ada.calm()
	ada.press(key{"Comma", "<", 188}, key{"KeyB", "b", 66}, key{"Period", ">", 190}, enter)
	var lines []api.Entry
	ada.until("the run on the board", func() bool {
		page, err := client.Client{Server: server}.Board(t.Context(), api.Query{Board: api.Board{Game: "towers", Mode: "classic"}})
		ada.must(err)
		lines = page.Entries
		return len(lines) > 0
	})
	if want := ada.scores()[0].Score; lines[0].Name != "<b>" || lines[0].Score != want {
		t.Errorf("the board has %+v, want %d points", lines, want)
	}
	ada.calm()
	ada.photograph("board")
	ada.goTo("about:blank")

	bob := newTab(t, laptop)
	bob.goTo(api.ShortLink(server, lines[0].Run))
	bob.await(briefing)
	bob.photograph("briefing")
	bob.hurry()
	bob.race(lost)

	// A page that is hosted elsewhere asks first, and is then answered.
	bob.goTo(newHost(t, siteFiles).address() + "?server=" + server + "&race=" + lines[0].Run)
	bob.await(question)
	bob.calm()
	bob.press(enter)
	bob.await(briefing)
}
