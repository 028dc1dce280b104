package webtest

import (
	"strings"

	"colony/app/internal/config"
	"colony/app/internal/lab"
	"colony/app/internal/shelf"
)

// shelf returns a copy of what the browser has stored.
func (b *browser) shelf() *shelf.Shelf {
	b.t.Helper()
	var files map[string][]byte // JSON has bytes in base64, as the storage does
	b.run(&files, `return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("colony/1/shelf/")))`)
	folder := config.FolderAt("")
	for key, data := range files {
		b.check(folder.Write(strings.TrimPrefix(key, "colony/1/"), data))
	}
	return shelf.Open(folder, nil)
}

// populations returns the number of cells in each stored drawing, the latest first.
func (b *browser) populations() (cells []int64) {
	b.t.Helper()
	for _, item := range b.shelf().List(shelf.Drawings) {
		record, err := item.Load()
		b.check(err)
		drawing, err := lab.ReadRecord(record)
		b.check(err)
		cells = append(cells, drawing.Universe.Population().Int64())
	}
	return cells
}
