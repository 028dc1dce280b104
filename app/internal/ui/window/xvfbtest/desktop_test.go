package xvfbtest

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// desktop is a display of the test's own, with the program built and a user's folder that is empty.
type desktop struct {
	t                      *testing.T
	program, home, display string
	framebuffer            string // the folder that holds the screen as a file
	build                  build
	input                  io.Writer // the standard input of the program
}

// build is a way to make the program, and the window that it then opens.
type build struct{ main, tags, libraries, title, width, height string }

var (
	forDesktop = build{"colony", "", "gl", "Colony", "360", "740"}
	// Fyne's simulated phone has two pixels to the point.
	forPhone = build{"./touchscreen", "mobile", "egl glesv2", "App", "720", "1480"}
)

func newDesktop(t *testing.T, b build) *desktop {
	t.Helper()
	if missing := whatIsMissing(b); missing != "" && os.Getenv("COLONY_TEST_WINDOW") == "required" {
		t.Fatal("the real window needs " + missing)
	} else if missing != "" || testing.Short() {
		t.Skip("the real window needs what .ci/test installs, and a run without -short")
	}
	d := &desktop{
		t: t, program: filepath.Join(t.TempDir(), "colony"), home: t.TempDir(), framebuffer: t.TempDir(), build: b,
	}
	compile := exec.Command("go", "build", "-tags", b.tags, "-o", d.program, b.main)
	if installed := os.Getenv("COLONY_TEST_PROGRAM"); installed != "" && b == forDesktop {
		d.program = installed
	} else if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	// With -displayfd the server picks a free display, and prints its number once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", d.framebuffer,
		"-screen", "0", "1280x1500x24")
	ready, err := server.StdoutPipe()
	d.check(err)
	d.check(server.Start())
	t.Cleanup(func() { stop(server, os.Interrupt) })
	number, err := bufio.NewReader(ready).ReadString('\n')
	d.check(err)
	d.display = ":" + strings.TrimSpace(number)
	return d
}

func whatIsMissing(b build) string {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			return tool
		}
	}
	cgo, _ := exec.Command("go", "env", "CGO_ENABLED").Output()
	if runtime.GOOS != "linux" || !bytes.HasPrefix(cgo, []byte("1")) {
		return "Linux and cgo"
	}
	if exec.Command("pkg-config", b.libraries).Run() != nil {
		return "the libraries " + b.libraries
	}
	return ""
}

func stop(cmd *exec.Cmd, signal os.Signal) {
	_ = cmd.Process.Signal(signal) // it may have ended already
	_ = cmd.Wait()                 // and the signal is its error
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// command returns a command that runs on the display, with no locale.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.t.Context(), name, args...)
	cmd.Env = []string{
		"DISPLAY=" + d.display, "COLONY_HOME=" + d.home, "HOME=" + d.home, "LANG=C", "COLONY_DEBUG=1",
		"PATH=" + os.Getenv("PATH"),
	}
	return cmd
}

func (d *desktop) xdotool(args ...string) {
	d.t.Helper()
	if output, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %q: %v\n%s", args, err, output)
	}
}

// open starts the program at a phone's size, and returns a function that kills it without warning.
func (d *desktop) open(args ...string) (kill func()) {
	d.t.Helper()
	var complaints bytes.Buffer
	program := d.command(d.program, args...)
	program.Stderr = &complaints
	input, err := program.StdinPipe()
	d.check(err)
	d.input = input
	d.check(program.Start())
	d.placeWindow()
	return func() {
		stop(program, os.Kill)
		if strings.Contains(complaints.String(), "Fyne error") || program.ProcessState.Exited() {
			d.t.Errorf("the program complained or ended by itself: %s", &complaints)
		}
	}
}

// placeWindow waits for the window, and puts it in the corner of the screen.
func (d *desktop) placeWindow() {
	d.t.Helper()
	var window []byte
	d.until("the window opens", func() bool {
		// It fails until then.
		window, _ = d.command("xdotool", "search", "--onlyvisible", "--name", "^"+d.build.title+"$").Output()
		return len(window) > 0
	})
	id := strings.TrimSpace(string(window))
	d.xdotool("windowmove", id, "0", "0", "windowsize", id, d.build.width, d.build.height, "windowfocus", id)
}

func (d *desktop) until(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(4 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("gave up waiting until " + what)
		}
	}
}
