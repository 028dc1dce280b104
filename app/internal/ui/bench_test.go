package ui

import (
	"fmt"
	"testing"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// BenchmarkStart opens the home screen, and then My games, over shelves of several sizes.
func BenchmarkStart(b *testing.B) {
	for _, count := range []int{0, 1, 1000} {
		folder := store.FolderAt(b.TempDir())
		s := shelf.Open(folder, nil)
		for range count {
			s.New(shelf.Games, "").Save(func() (shelf.Content, error) {
				return shelf.Content{Data: []byte(gameOn)}, nil
			})
		}
		if err := s.Flush(); err != nil {
			b.Fatal(err)
		}
		for _, screen := range []struct{ name, key string }{{"home", ""}, {"my-games", "G"}} {
			b.Run(fmt.Sprintf("%s/games=%d", screen.name, count), func(b *testing.B) {
				w := uitest.NewIn(b, uitest.Phone, folder)
				for b.Loop() {
					w.Close()
					w.Shelf = shelf.Open(folder, nil)
					Start(w.Shell)
					w.Press(screen.key)
				}
			})
		}
	}
}
