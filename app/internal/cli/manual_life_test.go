package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"colony/app/internal/cli"
	"colony/app/internal/cli/clitest"
)

var (
	session     = regexp.MustCompile(`(?m)^\$ (.*)\n((?:[^$\x60].*\n)*)`)
	typedInput  = regexp.MustCompile(`^(?:echo|printf) '(.*)' (?:\| (.*)|> (\S+))$`)
	shownInText = regexp.MustCompile(`(?m)^    (colony [^#\n]*)`)
)

func TestTheSessionsOfLifePrintWhatTheManualShows(t *testing.T) {
	pages := readPage(t, "life.md") + readPage(t, "patterns.md")
	clitest.InFreshFolder(t)
	sessions := session.FindAllStringSubmatch(pages, -1)
	if len(sessions) < 10 {
		t.Fatalf("found only %d commands", len(sessions))
	}
	for _, s := range sessions {
		line, input := s[1], ""
		if typed := typedInput.FindStringSubmatch(line); typed != nil {
			line, input = typed[2], strings.ReplaceAll(typed[1], `\n`, "\n")
			if line == "" {
				if err := os.WriteFile(typed[3], []byte(input), 0o666); err != nil {
					t.Fatal(err)
				}
				continue
			}
		}
		var out strings.Builder
		cli.Run(t.Context(), strings.Fields(line)[1:], cli.Host{In: strings.NewReader(input), Out: &out, Err: &out})
		if out.String() != s[2] {
			t.Errorf("%s prints\n%s", s[1], &out)
		}
	}
}

func TestTheCommandsOfTheReadmeRunInAClone(t *testing.T) {
	readme := readPage(t, filepath.Join("..", "README.md"))
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(filepath.Join("..", "..", ".."))
	for _, found := range shownInText.FindAllStringSubmatch(readme, -1) {
		line := strings.TrimSpace(found[1])
		if line == "colony" {
			continue // it needs a display
		}
		if strings.HasPrefix(line, "colony match") {
			line += " --games 2 --time 1ms" // the reader's takes minutes
		}
		if output, exit := clitest.RunLine(t, line); exit != 0 {
			t.Errorf("%s exits with %d:\n%s", line, exit, output)
		}
	}
}
