//go:build e2e

package browser

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/arcade/arcade/internal/e2e/window"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// Firefox and WebKit run on a display, and get real keys from it. No driver is attached,
// since one would loosen their rules for gestures. The page reports to its host instead.
const reporting = `<script>
	setInterval(() => fetch("report", {method: "POST", body: JSON.stringify({
		title: document.title, heard: document.getElementById("reader").textContent, loudest, saved: localStorage.getItem("arcade/saves/towers.replay"),
	})}), 200)` + listening + `</script>`

type report struct {
	Title, Heard string
	Loudest      float64
	Saved        []byte
}

// otherBrowser is a browser that is not Chromium, and the host of its page.
type otherBrowser struct {
	*window.Arcade
	address string

	mu   sync.Mutex
	last report
}

func newOtherBrowser(t *testing.T) *otherBrowser {
	o, files := &otherBrowser{}, maps.Clone(siteFiles)
	files["index.html"] = slices.Concat(files["index.html"], []byte(reporting))
	h := &host{files: files}
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var next report
		if r.Method != http.MethodPost {
			h.ServeHTTP(w, r)
		} else if json.NewDecoder(r.Body).Decode(&next) == nil {
			o.mu.Lock()
			defer o.mu.Unlock()
			o.last = next
		}
	}))
	t.Cleanup(h.Close)
	o.Arcade, o.address = window.Display(t), h.address()
	o.Env = append(o.Env, "HOME="+o.Home, "NO_AT_BRIDGE=1", "LC_ALL=C.UTF-8")
	o.StartSound()
	return o
}

func (o *otherBrowser) report() report {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.last
}

func (o *otherBrowser) await(titles ...string) (title string) {
	o.Until(strings.Join(titles, " or "), func() bool {
		title = o.report().Title
		return slices.Contains(titles, title)
	})
	return title
}

// awaitButtons waits until the run has saved itself with just some buttons held, after a tick.
func (o *otherBrowser) awaitButtons(after int, want sim.Buttons) (saved *replay.Replay) {
	o.Until("a save with the buttons "+strconv.Itoa(int(want)), func() bool {
		var err error
		saved, err = replay.Decode(bytes.NewReader(o.report().Saved))
		return err == nil && len(saved.Inputs) > after && saved.Inputs[len(saved.Inputs)-1][0] == want
	})
	return saved
}

// playAndContinue plays the run that the page has opened, reloads, and goes on to its end.
func (o *otherBrowser) playAndContinue(t *testing.T) {
	o.Place(0, 0, 560, 400)
	o.await(playing("towers"), paused)
	o.Run("xdotool", "mousemove", "8", "300", "click", "1", "sleep", "1")
	if o.await(playing("towers"), paused) == paused {
		o.Press("Escape")
	}
	o.Run("xdotool", "keydown", "space", "keydown", "a")
	o.awaitButtons(0, sim.Fire|sim.Left)
	o.Shoot(t.Name())
	o.Run("xdotool", "keyup", "space", "a")
	o.Until("a sound", func() bool { return o.report().Loudest > 0.01 })
	o.reload()
	before, err := replay.Decode(bytes.NewReader(o.report().Saved))
	o.Must(err)

	o.Press("Right", "Return")
	o.await(playing("towers"))
	after := o.awaitButtons(len(before.Inputs), 0)
	if after.Seed != 7 || !slices.Equal(after.Inputs[:len(before.Inputs)], before.Inputs) {
		t.Fatalf("the run of %d ticks went on as another: %+v", len(before.Inputs), after.Header)
	}
	file := filepath.Join(t.TempDir(), "run"+replay.Extension)
	o.Must(os.WriteFile(file, after.Encode(), 0o600))
	desktop(t, "verify", file)

	o.Run("xdotool", "keydown", "d") // away from the towers
	title := o.await(signing, results)
	if o.Run("xdotool", "keyup", "d"); title == signing {
		o.Run("xdotool", "sleep", "1.5")
		o.Press("Return")
		o.await(results)
	}
}

// share copies a link from the results, and opens the file picker from the scores.
// Safari's engine allows each only within a gesture.
func (o *otherBrowser) share(t *testing.T, picker string) {
	o.Run("xdotool", "sleep", "1.5")
	o.Press("Down", "Return")
	o.await(sharing)
	o.Run("xdotool", "sleep", "1.5")
	o.Press("Return")
	o.Until("the link on the clipboard", func() bool {
		copied, _ := o.Command("xclip", "-out", "-selection", "clipboard").Output()
		return strings.HasPrefix(string(copied), o.address+"?")
	})
	o.Shoot(t.Name() + "-share")
	o.reload()
	o.reach("SCORES", "Down", "Down")
	o.await(scores)
	o.reach("OPEN REPLAY", "Up")
	o.Focus(picker)
}

// reload waits until the menu has been read out, by when it takes keys.
func (o *otherBrowser) reload() {
	o.Press("F5")
	o.Until("the menu", func() bool {
		now := o.report()
		return now.Title == menu && now.Heard != ""
	})
}

// reach presses some keys, and then goes along row after row until the screen reader is told of an item, which it chooses.
func (o *otherBrowser) reach(item string, keys ...string) {
	o.Until(item, func() bool {
		if strings.HasPrefix(o.report().Heard, item) {
			return true
		}
		if len(keys) == 0 {
			keys = append(slices.Repeat([]string{"Right"}, 8), "Down")
		}
		o.Press(keys[0])
		keys = keys[1:]
		return false
	})
	o.Press("Return")
}

// firefoxSettings allow WebGL with no graphics card, skip the welcome, and keep all but loopback out of reach.
const firefoxSettings = `
user_pref("webgl.force-enabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("permissions.default.persistent-storage", 1);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
`

func TestInFirefoxARunIsPlayedContinuedAndShared(t *testing.T) {
	o, profile := newOtherBrowser(t), t.TempDir()
	t.Cleanup(o.Kill) // before its profile is removed
	o.Must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	o.Launch("Arcade.*Firefox", "firefox-esr", "--no-remote", "--profile", profile, "--width", "560", "--height", "400", o.address+siege)
	o.playAndContinue(t)
	o.share(t, "File Upload")
}

func TestInWebKitARunIsPlayedContinuedAndShared(t *testing.T) {
	o := newOtherBrowser(t)
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
	if len(found) == 0 {
		t.Fatal("WebKitGTK's MiniBrowser is not installed")
	}
	o.Launch("Arcade", found[0], "--geometry=560x400", o.address+siege)
	o.playAndContinue(t)
	o.share(t, "Select File")
}
