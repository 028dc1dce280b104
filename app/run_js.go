package app

import (
	"fmt"
	"os"

	"colony/app/internal/config"
	"colony/app/internal/ui/window"
)

// run opens the window. A page has no command line, so the commands are left out of the download.
func run([]string) int {
	if err := window.Open("", config.Sources{Folder: window.BrowserFolder()}, ""); err != nil {
		fmt.Fprintln(os.Stderr, "colony:", err)
		return 1
	}
	return 0
}
