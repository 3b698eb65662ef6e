//go:build e2e

package window

import (
	"cmp"
	"encoding/binary"
	"os"
	"path/filepath"
)

// StartSound gives the programs that follow a PulseAudio server, whose speaker leads nowhere.
func (a *Arcade) StartSound() {
	folder, err := os.MkdirTemp("", "pulse") // a socket's path has to be short
	a.Must(err)
	socket := filepath.Join(folder, "socket")
	server := a.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=nowhere norewinds=1", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	server.Env = append(server.Env, "HOME="+folder, "XDG_RUNTIME_DIR="+folder)
	a.Must(server.Start())
	a.t.Cleanup(func() {
		_ = server.Wait() // the test's end has killed it
		_ = os.RemoveAll(folder)
	})
	a.Env = append(a.Env, "PULSE_SERVER=unix:"+socket)
	a.Until("the sound server", func() bool { return a.Command("pactl", "info").Run() == nil })
}

// Loudest listens to that speaker for a second, and returns the largest sample, from 0 to 1.
func (a *Arcade) Loudest() (peak float32) {
	recorder := a.Command("parec", "--device=nowhere.monitor", "--format=float32le", "--rate=48000", "--channels=2", "--latency-msec=50")
	sound, err := recorder.StdoutPipe()
	a.Must(cmp.Or(err, recorder.Start()))
	samples := make([]float32, 2*48000)
	err = binary.Read(sound, binary.LittleEndian, samples)
	_ = recorder.Process.Kill()
	_ = recorder.Wait()
	a.Must(err)
	for _, sample := range samples {
		peak = max(peak, sample, -sample)
	}
	return peak
}
