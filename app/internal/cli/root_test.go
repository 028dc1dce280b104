package cli_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"colony/app/internal/cli"
	"colony/app/internal/cli/clitest"
	"colony/app/internal/user/config"
)

func TestEveryCommandsHelpHasExamples(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		path := cmd.CommandPath()
		help := clitest.Printed(t, append(strings.Fields(path)[1:], "--help")...)
		_, examples, _ := strings.Cut(help, "Examples:")
		if cmd.Example == "" && cmd.HasParent() || !strings.Contains(examples, path) {
			t.Errorf("%s has no example:\n%s", path, help)
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(cli.NewRootCommand())
}

func TestTheShellIsOfferedValues(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	for line, want := range map[string]string{
		"life run --engine ":  "hash",
		"life plot --rule ":   "wireworld",
		"play --level ":       "8",
		"play --personality ": "hermit",
		"match --rules ":      "classic",
		"engine --script ":    "hunter",
		"analyze --variant ":  "halves",
		"bench --set ":        "window.theme=",
		"config get ":         "play.level",
		"config set ":         "play.level",
		"script show ":        "wireworld",
		"script copy ":        "hunter",

		"play --config missing.toml --rules ": "classic",
	} {
		offered := strings.Split(clitest.Printed(t, strings.Split(cobra.ShellCompNoDescRequestCmd+" "+line, " ")...),
			"\n")
		if !slices.Contains(offered, want) {
			t.Errorf("after %q the shell gets %q, without %q", line, offered, want)
		}
	}
}

func TestAFileAloneOpensTheWindow(t *testing.T) {
	file, opened := filepath.Join("patterns", "glider.rle"), ""
	window := func(_ string, _ config.Sources, file string) error {
		opened = file
		return nil
	}
	if code := cli.Run(t.Context(), []string{file}, cli.Host{Window: window}); code != cli.ExitOK || opened != file {
		t.Errorf("exit code %d, and the window got %q", code, opened)
	}
}
