package store

import (
	"path"
	"slices"
	"strings"
	"time"
)

// TrashDays is how long a deleted file is kept.
const TrashDays = 30

// A deleted FOLDER/NAME is kept unchanged as deleted/FOLDER/TIME_NAME.
const (
	trashFolder = "deleted"
	trashTime   = "20060102-150405.000000000"
)

// Trashed is a deleted file that can still be restored.
type Trashed struct {
	Name    string // that it had, without its folder and extension
	File    string // where it is now; [Folder.Rename] restores it
	Deleted time.Time
}

// DaysLeft returns for how many more days the file is kept, rounded up.
func (t Trashed) DaysLeft() int { return TrashDays - int(max(time.Since(t.Deleted), 0)/(24*time.Hour)) }

// Trash deletes a file, and keeps it for [TrashDays]. After an error the file is where it was.
func (f *Folder) Trash(name string) error {
	subfolder, file := path.Split(name)
	now := time.Now()
	// The clock of a browser or of Windows is too coarse to keep deletions in order.
	if earlier := f.Trashed(subfolder, path.Ext(file)); len(earlier) > 0 && !now.After(earlier[0].Deleted) {
		now = earlier[0].Deleted.Add(1)
	}
	return f.move(name, path.Join(trashFolder, subfolder, now.UTC().Format(trashTime)+"_"+file))
}

// Trashed returns the files that were deleted from a subfolder and end in ext, the last deleted first.
// It removes those whose time is up.
func (f *Folder) Trashed(subfolder, ext string) (kept []Trashed) {
	subfolder = path.Join(trashFolder, subfolder)
	for _, file := range slices.Backward(f.List(subfolder, ext)) {
		stamp, name, _ := strings.Cut(file, "_")
		deleted, err := time.Parse(trashTime, stamp)
		switch t := (Trashed{name, path.Join(subfolder, file+ext), deleted}); {
		case err != nil: // the user has put it there
		case t.DaysLeft() > 0:
			kept = append(kept, t)
		default:
			_ = f.Remove(t.File) // the next listing tries again
		}
	}
	return kept
}
