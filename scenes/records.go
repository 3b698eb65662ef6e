package scenes

import (
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/scenes/internal/logbook"
	"github.com/arcade/arcade/scenes/internal/route"
)

// exportRecords hands the player one file of everything that they have.
func (a *App) exportRecords() {
	file, tally, err := a.profile.Export()
	if err != nil {
		a.Tell(a.kit.Say("export.failed", "cause", a.kit.Words.Explain(err)))
		return
	}
	a.saveFile("arcade-"+a.keeper.Today().String()+profile.ExportExtension, file)
	a.tellLeftOut(tally)
}

// importRecords offers to merge a file of everything that a player has, and reports whether it was one.
func (a *App) importRecords(file []byte) bool {
	if !profile.IsExport(file) {
		return false
	}
	k := a.kit
	a.Suspend()
	export, err := profile.ReadExport(file)
	if err != nil {
		a.Tell(k.Say("import.refused", "cause", k.Words.Explain(err)))
		return true
	}
	a.open(route.Menu{})
	a.scenes.Push(logbook.NewImport(k, navigator{a}, export.Tally(), func() {
		added := a.profile.Merge(export)
		if a.open(route.Menu{}); a.profile.Unsaved() != nil {
			a.Tell(k.Say("import.unsaved"))
			return
		}
		a.Tell(k.Say("import.done", "scores", k.Number(added.Scores), "replays", k.Number(added.Replays), "saves", k.Number(added.Saves)))
		a.tellLeftOut(added)
	}))
	return true
}

func (a *App) tellLeftOut(tally profile.Tally) {
	if tally.LeftOut > 0 {
		a.Tell(a.kit.Words.Count("export.left-out", tally.LeftOut))
	}
}
