package shelf

import (
	"path"
	"strings"
	"time"
)

// The journal of a kind is a file of three lines: journalMagic, the latest item's file, and the file
// that this replaces. It is written before the item. It lets Latest do without a listing, and lets the next
// start remove a revision that a kill left behind. Nothing is lost if it is missing or wrong.
const journalMagic = "colony journal 1"

func (k Kind) journal() string { return k.folder() + "/latest" }

func isJournal(name string) bool { return name == Kind(path.Base(path.Dir(name))).journal() }

func (s *Shelf) writeJournal(kind Kind, latest, replaced string) error {
	return s.folder.Write(kind.journal(), []byte(journalMagic+"\n"+path.Base(latest)+"\n"+path.Base(replaced)))
}

// readJournal completes an interrupted write, and returns the name of the latest item if it knows that.
func (s *Shelf) readJournal(kind Kind) string {
	data, _ := s.folder.Read(kind.journal())
	lines := strings.Split(string(data), "\n")
	if len(lines) != 3 || lines[0] != journalMagic {
		return ""
	}
	latest, ok := strings.CutSuffix(path.Base(lines[1]), extension)
	if !ok || !s.folder.Exists(kind.file(latest)) {
		return ""
	}
	old, ok := strings.CutSuffix(path.Base(lines[2]), extension)
	if ok && old != latest && s.folder.Exists(kind.file(old)) {
		_ = s.folder.Remove(kind.file(old)) // at worst it is listed twice
	}
	return latest
}

// replace writes a new file in place of an old one, which may be "".
func (s *Shelf) replace(kind Kind, old, file string, data []byte) error {
	if err := s.updateJournal(kind, old, file); err != nil {
		return err
	}
	if err := s.folder.Write(file, data); err != nil {
		return err
	}
	if old != "" && old != file {
		_ = s.folder.Remove(old) // the journal has it tried again
	}
	return nil
}

// updateJournal notes a file that is about to be written. That need not be the latest:
// renaming, migrating and restoring keep an item's time.
func (s *Shelf) updateJournal(kind Kind, old, file string) error {
	timeOf := func(file string) time.Time {
		changed, _ := parseFileName(path.Base(file))
		return changed
	}
	others := []string{s.readJournal(kind)}
	if others[0] == "" || kind.file(others[0]) == old && timeOf(file).Before(timeOf(old)) {
		others = s.folder.List(kind.folder(), extension)
	}
	latest, replaced := file, old
	for _, name := range others {
		if other := kind.file(name); other != old && timeOf(other).After(timeOf(latest)) {
			latest, replaced = other, ""
		}
	}
	return s.writeJournal(kind, latest, replaced)
}
