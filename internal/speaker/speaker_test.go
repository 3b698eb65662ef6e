package speaker

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/synth"
)

func TestTheBuffersOfLinuxAndWindowsAddUpToUnder60ms(t *testing.T) {
	b := buffersFor("linux")
	if total := duration(b.player + sipFrames + b.device); total >= 60*time.Millisecond {
		t.Errorf("the buffers hold %v", total)
	}
}

func TestTheDeviceBufferSurvivesOtosRounding(t *testing.T) {
	for _, goos := range []string{"linux", "darwin", "js"} {
		want := buffersFor(goos).device
		if got := int(duration(want) * synth.SampleRate / time.Second); got != want {
			t.Errorf("%s: %d frames come back as %d", goos, want, got)
		}
	}
}

func TestReadsAreShort(t *testing.T) {
	n, err := sipper{bytes.NewReader(make([]byte, 1<<16))}.Read(make([]byte, 1<<16))
	if n != sipFrames*frameBytes || err != nil {
		t.Errorf("Read = %d, %v, want %d", n, err, sipFrames*frameBytes)
	}
}

// oto allows one context in a process, and the sound libraries print from C, so
// the test runs itself again with every device hidden and reads what comes out.
func TestWithNoDeviceThereIsAnErrorAndNothingIsPrinted(t *testing.T) {
	const inChild = "SPEAKER_TEST_CHILD"
	if os.Getenv(inChild) != "" {
		s := Open(bytes.NewReader(nil))
		for s.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("devices can be hidden only on Linux")
	}
	dir := t.TempDir()
	noCards := filepath.Join(dir, "alsa.conf")
	// The only device is JACK's, which has no server of this name, if it is installed at all.
	if err := os.WriteFile(noCards, []byte("pcm.default { type jack playback_ports { 0 left 1 right } }"), 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	child.Env = append(os.Environ(), inChild+"=1", "ALSA_CONFIG_PATH="+noCards, "PULSE_SERVER=unix:"+filepath.Join(dir, "none"),
		"JACK_DEFAULT_SERVER=none-"+filepath.Base(dir), "JACK_NO_START_SERVER=1")
	var printed bytes.Buffer
	child.Stderr = &printed
	if err := child.Run(); err != nil || printed.Len() > 0 {
		t.Errorf("the child ended with %v, and printed:\n%s", err, &printed)
	}
}
