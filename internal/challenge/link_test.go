package challenge

import (
	"errors"
	"math"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

const site = "https://example.org/arcade/"

var sample = Challenge{
	Run:   replay.Header{Game: "towers", Mode: "campaign", Rules: 2, Seed: 7, Players: 1, FirstWave: 1, Tier: 1, Pilots: sim.Pilots{"mason"}, Name: "ÅDA"},
	Score: 91_250, Splits: []Split{{1200, 31}, {5400, 44}, {19_000, 70}},
}

var challenges = rapid.Custom(func(t *rapid.T) Challenge {
	c := Challenge{
		Run: replay.Header{
			Game: "space-attack", Mode: "campaign", Rules: 2, Seed: rapid.Uint64().Draw(t, "seed"), Players: 2,
			FirstWave: rapid.IntRange(1, sim.MaxWave).Draw(t, "wave"), Invincible: rapid.Bool().Draw(t, "invincible"),
			Tier: rapid.IntRange(0, 5).Draw(t, "tier"), Pilots: sim.Pilots{"trident", "trident"},
			Name: replay.CleanName(rapid.StringOf(rapid.RuneFrom([]rune("A9.-Жé𐐀<&% "))).Draw(t, "name")),
		},
		Score: rapid.IntRange(0, 1e12).Draw(t, "score"), Answers: rapid.IntRange(0, 1e12).Draw(t, "answers"),
		Assisted: rapid.Bool().Draw(t, "assisted"), Endless: rapid.Bool().Draw(t, "endless"),
	}
	score := 0
	for range rapid.IntRange(0, 300).Draw(t, "waves") {
		score += rapid.IntRange(0, 5e6).Draw(t, "points")
		c.Splits = append(c.Splits, Split{score, rapid.IntRange(0, 3000).Draw(t, "seconds")})
	}
	return c
})

func TestAnyLinkIsShortAndSaysWhatItWasMadeOf(t *testing.T) {
	t.Parallel()
	longest := site + strings.Repeat("a", MaxSite-len(site))
	rapid.Check(t, func(t *rapid.T) {
		want, at := challenges.Draw(t, "challenge"), rapid.SampledFrom([]string{"", site, longest}).Draw(t, "site")
		link := want.Link(at)
		got, gotSite, err := Parse(link)
		if len(link) >= LinkLength || err != nil || gotSite != at || !slices.Equal(got.Splits, want.Splits[:len(got.Splits)]) {
			t.Fatalf("%s (%d) gives %+v at %q, %v", link, len(link), got, gotSite, err)
		}
		if got.Splits = want.Splits; !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestAWholeCampaignsSplitsFit(t *testing.T) {
	t.Parallel()
	c := sample
	c.Splits = nil
	for wave := range 25 {
		c.Splits = append(c.Splits, Split{900_000 * (wave + 1), 200})
	}
	if got, _, _ := Parse(c.Link(site)); len(got.Splits) != len(c.Splits) {
		t.Errorf("%d splits are left", len(got.Splits))
	}
}

func TestALinkThatIsCutAnywhereSaysSo(t *testing.T) {
	t.Parallel()
	link := sample.Link(site)
	for end := len(site) + len("?c"); end < len(link); end++ {
		for _, tail := range []string{"", "...", "…"} {
			if _, _, err := Parse(link[:end] + tail); !errors.Is(err, errCut) {
				t.Errorf("%s: %v", link[:end]+tail, err)
			}
		}
	}
}

func TestALinkSurvivesItsJourney(t *testing.T) {
	t.Parallel()
	link := sample.Link(site)
	fields := strings.Split(strings.TrimPrefix(link, site+"?"), "&")
	for _, text := range []string{
		"\ufeff" + link + "\r\n", "Beat that? " + link + ".", "(" + link + ")", "<" + link + ">", link + "&fbclid=a%zz#top",
		strings.ReplaceAll(link, "&", "&amp;"), strings.Replace(link, "%C3%85", "Å", 1),
		site + "?" + strings.Join(slices.Sorted(slices.Values(fields)), "&"),
	} {
		if got, at, err := Parse(text); err != nil || at != site || !reflect.DeepEqual(got, sample) {
			t.Errorf("%q gives %+v at %q, %v", text, got, at, err)
		}
	}
}

func TestWhatIsNoSoundChallengeIsRefused(t *testing.T) {
	t.Parallel()
	link := sample.Link(site)
	for text, want := range map[string]error{
		"":                                  ErrNone,
		site + "?game=towers&seed=7":        ErrNone,
		site + "?game=towers&challenge=yes": ErrNone,
		link + strings.Repeat(" ", MaxText): ErrTooLong,
		strings.Replace(link, "91250", "99999", 1):                 errChanged,
		strings.Replace(link, "seed=7", "seed=8", 1):               errChanged,
		strings.Replace(link, "%C3%85DA", "%3Cb%3E", 1):            errChanged,
		strings.Replace(link, "&splits=", "&splits=__________", 1): errChanged,
	} {
		if _, _, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%.200q: got %v, want %v", text, err, want)
		}
	}
}

func TestANameInALinkIsOnlyEverInitials(t *testing.T) {
	t.Parallel()
	named := sample
	named.Run.Name = "B"
	link := strings.Replace(named.Link(site), "=B&", "=%3Cb%3E%1B%E2%80%AE&", 1)
	if got, _, err := Parse(link); err != nil || got.Name() != "B" {
		t.Errorf("got %q, %v", got.Name(), err)
	}
}

func TestOnlyAWebAddressIsASite(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]string{
		" https://user:secret@example.org/a/?x#y": "https://example.org/a/",
		"http://127.0.0.1:8080":                   "http://127.0.0.1:8080",
		"file:///home/arcade.html":                "",
		"javascript:alert(1)":                     "",
		site + strings.Repeat("a", MaxSite):       "",
	} {
		if got := Site(address); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}

func TestEndlessPlayCountsOnlyAgainstEndlessPlay(t *testing.T) {
	t.Parallel()
	result := replay.Result{Score: 900, WinScore: 400, Won: true, Endless: true}
	if finished, wentOn := (Challenge{}).Counted(result), (Challenge{Endless: true}).Counted(result); finished != 400 || wentOn != 900 {
		t.Errorf("got %d and %d", finished, wentOn)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample.Link(site))
	f.Add(Challenge{Run: replay.Header{Game: "a", Mode: "b", Seed: math.MaxUint64, Players: 2, FirstWave: 9}, Answers: 1, Endless: true}.Link(""))
	f.Fuzz(func(t *testing.T, text string) {
		c, site, err := Parse(text)
		if err != nil {
			return
		}
		again, _, err := Parse(c.Link(site))
		if again.Splits = c.Splits; err != nil || !reflect.DeepEqual(again, c) || c.Run.Name != replay.CleanName(c.Run.Name) {
			t.Errorf("%+v comes back as %+v, %v", c, again, err)
		}
	})
}

func TestTheManualsLinkIsSound(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/sharing.md")
	if err != nil {
		t.Fatal(err)
	}
	if c, _, err := Parse(regexp.MustCompile(`\?challenge=\S+`).FindString(string(manual))); err != nil || !slices.Equal(c.Splits, sample.Splits) {
		t.Errorf("got %+v, %v", c, err)
	}
}
