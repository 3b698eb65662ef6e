package profile

import (
	"regexp"
	"testing"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
)

func TestTheFirstReleasesRecordsBecomeFeatsOnce(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	b.put(progressName, `{"version":1,"modes":{
		"asteroids/classic":{"reached":30},"asteroids/campaign":{"reached":4,"medals":["GIANT KILLER"]},
		"towers/campaign":{"reached":3},"towers/daily":{"reached":12,"medals":["NIGHT WATCH"]},
		"space-attack/campaign":{"reached":12,"medals":["DAREDEVIL"]}}}`)
	want := Careers{
		"asteroids":    {Feats: campaign.Feats{Wave: 5}},
		"towers":       {Feats: campaign.Feats{Wave: 12, Won: true, Tier: 1}},
		"space-attack": {Feats: campaign.Feats{Wave: 12}},
	}
	same(t, "the careers", b.Careers(), want)
	b.Achieve("asteroids", "campaign", func(r *Record) { r.Reached, r.Medals = 12, []string{"HOMEWARD"} })
	same(t, "after a later record", b.window().Careers(), want)
	b.heard()
}

func TestAWrongValueInACareerFallsBackAlone(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	b.put(progressName, `{"modes":{},"games":{"ASTEROIDS":{"feats":{"wave":9,"won":true,"tier":99},"chosen":{"pilots":[" Bull "],"tier":"x"}}}}`)
	same(t, "the careers", b.Careers(), Careers{"asteroids": {campaign.Feats{Wave: 9, Won: true}, Choice{Pilots: [2]string{"bull"}}}})
	b.heard("has a wrong value")
}

func TestLinesThatTheFirstReleaseHasWrittenKeepTheirTables(t *testing.T) {
	t.Parallel()
	b, newer := newBench(t), runOf(9)
	newer.Rules, newer.Tier, newer.Pilots, newer.Result.Endless = 2, 3, sim.Pilots{"bull"}, true
	b.AddScore(runOf(5))
	b.AddScore(runOf(7))
	b.AddScore(newer)
	want := b.Scores()
	b.put(scoresName, regexp.MustCompile(`,\s*"(rules|tier|endless|pilots)": (\w+|\[[^\]]*\])`).ReplaceAllString(b.file(scoresName), ""))
	b.check(b.disk.Remove(replayName(runOf(5).ID())))
	next := b.window()
	same(t, "the scores", next.Scores(), want)
	same(t, "under rules 1", len(next.Scores().In(TableOf(runOf(5).Header))), 2)
	next.heard()
}
