// Package clitest runs commands in tests.
package clitest

import (
	"regexp"
	"strings"
	"testing"

	"colony/app/internal/cli"
	"colony/app/internal/user/store"
)

// InFreshFolder makes an empty folder both the user's and the working one.
func InFreshFolder(t *testing.T) *store.Folder {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("COLONY_HOME", dir)
	t.Chdir(dir)
	return store.FolderAt(dir)
}

var shellWord = regexp.MustCompile(`"[^"]*"|\S+`)

// RunLine runs a command line that starts with "colony".
func RunLine(t *testing.T, line string) (output string, exit int) {
	t.Helper()
	args := shellWord.FindAllString(line, -1)[1:]
	for i := range args {
		args[i] = strings.Trim(args[i], `"`)
	}
	var out strings.Builder
	exit = cli.Run(t.Context(), args, cli.Host{In: strings.NewReader(""), Out: &out, Err: &out})
	return out.String(), exit
}

// Printed returns the standard output of a command that must succeed.
func Printed(t *testing.T, args ...string) string {
	t.Helper()
	var out, complaints strings.Builder
	if exit := cli.Run(t.Context(), args, cli.Host{Out: &out, Err: &complaints}); exit != cli.ExitOK {
		t.Fatalf("%q exits with %d: %s", args, exit, &complaints)
	}
	return out.String()
}
