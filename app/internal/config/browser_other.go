//go:build !js

package config

func browserFolder() *Folder { return FolderAt("") }
