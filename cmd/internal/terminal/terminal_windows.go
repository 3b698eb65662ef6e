package terminal

import (
	"io"
	"os"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

var kernel = windows.NewLazySystemDLL("kernel32.dll")

// doubleClicked is whether the program has no arguments, and no terminal, file or pipe that outlasts it.
// A script must never be left waiting at a box.
var doubleClicked = func() bool {
	if len(os.Args) > 1 {
		return false
	}
	if kind, _ := windows.GetFileType(windows.Stderr); kind == windows.FILE_TYPE_UNKNOWN {
		return true // its console has been closed
	}
	var ids [2]uint32
	sharing, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&ids)), uintptr(len(ids)))
	return sharing == 1 && windows.GetConsoleMode(windows.Stderr, new(uint32)) == nil
}()

func hasConsole() bool {
	_, err := windows.GetConsoleCP()
	return err == nil
}

// Messages returns where a program's messages go, and what to call with its exit status.
// One that was double-clicked, and fails, shows the last of them in a box with a title.
func Messages(title string) (to io.Writer, end func(status int)) {
	if !doubleClicked {
		return os.Stderr, func(int) {}
	}
	kept := new(lastMessages)
	if to = kept; hasConsole() {
		to = io.MultiWriter(kept, os.Stderr)
	}
	return to, func(status int) {
		if status != 0 {
			_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(kept.text()), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR)
		}
	}
}

// Reopen gives a program that has lost its console a new one.
func Reopen() {
	if !doubleClicked || hasConsole() {
		return
	}
	_, _, _ = kernel.NewProc("AllocConsole").Call()
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		os.Stdout, os.Stderr = console, console
	}
}

// lastMessages keeps as many as a box can show.
type lastMessages struct {
	mu   sync.Mutex
	kept []string
}

func (l *lastMessages) Write(message []byte) (int, error) {
	const most = 4
	l.mu.Lock()
	defer l.mu.Unlock()
	l.kept = append(l.kept[max(len(l.kept)+1-most, 0):], strings.ReplaceAll(string(message), "\x00", ""))
	return len(message), nil
}

func (l *lastMessages) text() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Join(l.kept, "")
}
