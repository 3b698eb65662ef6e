//go:build e2e

package browser

import (
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/profile"
)

func TestAnExportOutlastsTheBrowsersStorage(t *testing.T) {
	b, address := newTab(t, laptop), newHost(t, siteFiles).address()
	downloads := b.allowSharing()
	b.goTo(address + siege)
	b.await(playing("towers"))
	b.hurry()
	b.holdOut(space)
	scores := b.scores()
	b.goTo(address)
	b.await(menu)
	twin := b.twin()
	twin.choose("LOGBOOK")
	b.await("Logbook - Arcade")
	b.calm()
	b.point(twin.find("EXPORT"))
	file := b.awaitDownload(downloads, profile.ExportExtension)

	b.run(`localStorage.clear()`)
	b.reload()
	b.await(menu)
	b.drop(file)
	b.await("Import - Arcade")
	b.calm()
	b.photograph("import")
	b.press(right, enter)
	b.await(menu)
	if got := b.scores(); len(got) != 1 || !slices.Equal(got, scores) || len(b.stored("replays/"+got[0].Replay+".replay")) == 0 {
		t.Errorf("the scores are %+v, want %+v with its replay", got, scores)
	}
}
