package app

import (
	"fmt"
	"os"

	"colony/app/internal/ui/window"
	"colony/app/internal/user/config"
)

// run opens the window. A page has no command line, so the commands are left out of the download.
func run(version string, _ []string) int {
	if err := window.Open(version, config.Sources{Folder: window.BrowserFolder()}, ""); err != nil {
		fmt.Fprintln(os.Stderr, "colony:", err)
		return 1
	}
	return 0
}
