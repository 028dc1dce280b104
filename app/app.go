// Package app is the Colony program: its commands and its window.
package app

import (
	"context"
	"os"

	"colony/app/internal/cli"
	"colony/app/internal/ui/window"
)

// Main runs the command that the arguments name and returns the exit code.
func Main(args []string) int {
	return cli.Run(context.Background(), args, cli.Host{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: window.Open})
}
