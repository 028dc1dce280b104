package play

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"colony/ai/player"
	"colony/app/internal/text/i18n"
	"colony/app/internal/user/store"
	"colony/internal/textenc"
)

// memoryFile holds what the computer has learnt of the person.
const memoryFile = "opponent.json"

// LoadMemory returns what the computer has learnt. With an error that is nothing, and the file is left alone.
func LoadMemory(folder *store.Folder) (player.Memory, error) {
	_, memory, err := readMemory(folder)
	return memory, err
}

// HasMemory reports whether there is anything to clear.
func HasMemory(folder *store.Folder) bool { return folder.Exists(memoryFile) }

// ClearMemory makes the computer forget the person, also in a game that is under way.
func ClearMemory(folder *store.Folder) error { return folder.Remove(memoryFile) }

func readMemory(folder *store.Folder) (data []byte, memory player.Memory, err error) {
	data, err = folder.Read(memoryFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, memory, nil
	} else if err != nil {
		return nil, memory, err
	}
	if err = memory.UnmarshalJSON(textenc.Decode(data)); err != nil {
		err = fmt.Errorf("%s: %w", folder.Path(memoryFile), err)
	}
	return data, memory, err
}

// remembers reports whether the computer brings its memory to a game: that of one person against it
// alone, under rules without a variant.
func (s Setup) remembers() bool {
	return s.Rules.Players == 2 && len(s.People()) == 1 && s.Rules.Variant == nil && !s.Lesson
}

// learns reports whether the person's last move is worth remembering.
func (s Setup) learns() bool { return s.remembers() && !s.Analysis && s.Start == "" && !s.assisted }

// memoryLink keeps one player's memory and the file in step.
type memoryLink struct {
	folder *store.Folder
	player *player.Player
	seen   []byte // the file as it was last read or written
	// discard is set once the player has seen a move that it must not keep.
	discard, unreadable bool
}

// pull loads the file if it was cleared, or changed by another running copy.
func (l *memoryLink) pull(pl *player.Player, learns bool) {
	data, memory, err := readMemory(l.folder)
	if pl != l.player || !bytes.Equal(data, l.seen) || l.discard && learns {
		pl.SetMemory(memory)
		l.discard = false
	}
	l.player, l.seen, l.unreadable, l.discard = pl, data, err != nil, l.discard || !learns
}

// push saves the memory, unless the file has changed since the pull. A failure costs only what was
// learnt, and the shelf reports a full disk.
func (l *memoryLink) push() {
	data, err := l.player.Memory().MarshalJSON()
	if err != nil || l.discard || l.unreadable || bytes.Equal(data, l.seen) {
		return
	}
	err = l.folder.Update(memoryFile, func(old []byte, _ bool) ([]byte, error) {
		if !bytes.Equal(old, l.seen) {
			return nil, fs.ErrExist
		}
		return data, nil
	})
	if err == nil {
		l.seen = data
	}
}

var kindSentences = map[string]string{
	"greedy":      i18n.Mark("you take what looks best at once"),
	"shallow":     i18n.Mark("you look one reply ahead"),
	"alpha-beta":  i18n.Mark("you think several moves ahead"),
	"monte-carlo": i18n.Mark("you play by feel"),
	"skilled":     i18n.Mark("you play much as it does"),
	"defensive":   i18n.Mark("you keep your stacks safe"),
	"spreading":   i18n.Mark("you mainly spread your pieces"),
	"rule-based":  i18n.Mark("you follow rules of thumb"),
	"reading":     i18n.Mark("you look far ahead to stay safe"),
	"fencing":     i18n.Mark("you wall off ground of your own"),
	"copying":     i18n.Mark("you copy its moves"),
	"tactical":    i18n.Mark("you watch the exits more than the room"),
}

// DescribeMemory says in a sentence what the computer has learnt.
func DescribeMemory(m player.Memory) string {
	kind, known := kindSentences[m.Kind()]
	if m.Games() == 0 {
		return tr.T("The computer has not yet seen you split.")
	} else if !known {
		kind = i18n.Mark("you have a style of your own")
	}
	return tr.N("After %d game, the computer thinks that %s.", "After %d games, the computer thinks that %s.",
		m.Games(), tr.T(kind))
}
