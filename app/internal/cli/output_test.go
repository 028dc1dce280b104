package cli_test

import (
	"errors"
	"strings"
	"testing"

	"colony/app/internal/cli"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestACommandFailsIfItsOutputIsLost(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	for line, input := range map[string]string{
		"--help": "", "--version": "", "life": "", "help match": "", "completion bash": "",
		"config": "", "config path": "", "config init": "", "config get play": "",
		"script list": "", "script show hunter": "", "script check hunter": "", "script copy hunter mine": "",
		"life run -": "3o!", "life run - --each --gens 1e12": "3o!", "life inspect -": "3o!",
		"life identify - --json":                     "3o!",
		"match --games 2 --nodes 20 --rules tiles=1": "", "engine": "ugi\nquit\n", "play": "quit\n",
	} {
		var complaints strings.Builder
		exit := cli.Run(t.Context(), strings.Fields(line),
			cli.Host{Version: "1", In: strings.NewReader(input), Out: fullDisk{}, Err: &complaints})
		if exit != cli.ExitBadInput || !strings.HasSuffix(complaints.String(), "colony: no space left\n") {
			t.Errorf("%s exits with %d: %s", line, exit, &complaints)
		}
	}
}
