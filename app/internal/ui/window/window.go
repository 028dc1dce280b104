//go:build cgo || js

package window

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"colony/app/internal/ui"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/window/hush"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

// appID is the ID in FyneApp.toml. Phones file the app's storage under it.
const appID = "org.colonygame.colony"

// Open shows the window and returns when it is closed. It must be called on the main goroutine.
func Open(version string, sources config.Sources, path string) error {
	file, err := readFile(path)
	if err != nil {
		return err
	}
	if needsX11() && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return unavailable("there is no display to open a window on")
	}

	// `go install` does not embed FyneApp.toml.
	app.SetMetadata(fyne.AppMetadata{
		ID: appID, Name: "Colony", Version: version, Icon: ui.Icon(),
		Migrations: map[string]bool{"fyneDo": true},
	})
	colony := app.NewWithID(appID)
	window, err := newWindow(colony)
	if err != nil {
		return err
	}
	hush.End()
	closeOwnConsole()

	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		sources.Folder = store.FolderAt(colony.Storage().RootURI().Path())
	}
	settings, problem := config.Load(sources)
	s := shell.New(shell.Options{Window: window, Config: settings, Do: fyne.Do, Pace: 750 * time.Millisecond})
	connect(colony, s)
	ui.Start(s)
	if file != nil {
		s.Deliver(*file)
	}
	if problem != nil {
		s.FailSettings(problem)
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	saveOnExit(ctx, colony, s)
	// Where files cannot be watched, changes to them still show at the next start.
	_ = settings.Watch(ctx, func() { s.Do(s.ReloadSettings) })
	// Fyne logs why a window fails to open. What it logs after that, such as a missing Videos folder, is noise.
	if os.Getenv("COLONY_DEBUG") == "" {
		colony.Lifecycle().SetOnStarted(hush.Begin)
	}
	window.SetMaster()
	window.Resize(fyne.NewSize(1100, 720))
	window.Show()
	guardTextures(colony, window)
	colony.Run()
	s.Close() // after a signal, Fyne has not closed the window
	if err := s.Shelf.Flush(); err != nil {
		return fmt.Errorf("your latest changes were not saved: %w", err)
	}
	return nil
}

// newWindow turns the panic with which Fyne meets a display that does not answer into an error.
func newWindow(colony fyne.App) (window fyne.Window, err error) {
	defer func() {
		if recover() != nil {
			err = unavailable(fmt.Sprintf("the display %q does not answer", os.Getenv("DISPLAY")))
		}
	}()
	return colony.NewWindow("Colony"), nil
}

func needsX11() bool {
	return slices.Contains([]string{"linux", "freebsd", "netbsd", "openbsd"}, runtime.GOOS)
}

func readFile(path string) (*shell.File, error) {
	if path == "" {
		return nil, nil
	}
	stream, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	file, err := shell.ReadFile(filepath.Base(path), stream)
	file.Folder = os.DirFS(filepath.Dir(path))
	return &file, err
}
