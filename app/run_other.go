//go:build !js

package app

import (
	"context"
	"os"

	"colony/app/internal/cli"
	"colony/app/internal/ui/window"
)

func run(args []string) int {
	return cli.Run(context.Background(), args, cli.Host{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: window.Open})
}
