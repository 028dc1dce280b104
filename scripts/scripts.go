// Package scripts holds the built-in Lua scripts. They are the same files that a user would write.
package scripts

import "embed"

// Files holds NAME.lua for each script.
//
//go:embed *.lua
var Files embed.FS

// Definitions describes the API to the Lua language server.
//
//go:embed definitions/colony.lua
var Definitions string
