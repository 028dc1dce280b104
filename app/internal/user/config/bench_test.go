package config

import (
	"testing"

	"colony/app/internal/user/store"
	"colony/app/internal/user/tomlfile"
)

// BenchmarkLoad is what every command pays at its start, for a user who has the starter file.
func BenchmarkLoad(b *testing.B) {
	folder := store.FolderAt("")
	if err := folder.Write(FileName, []byte(Starter())); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		_, parseErr := tomlfile.Parse(builtIn, builtInText()) // Load does this only once
		if _, err := Load(Sources{Folder: folder}); err != nil || parseErr != nil {
			b.Fatal(err, parseErr)
		}
	}
}
