// Package themes holds the built-in themes. They are the same files that a user would write.
package themes

import "embed"

// Files holds NAME.toml for each theme.
//
//go:embed *.toml
var Files embed.FS
