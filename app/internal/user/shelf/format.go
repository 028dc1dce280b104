package shelf

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"colony/app/internal/user/store"
	"colony/internal/textenc"
)

// An item's file is named TIME_ID_REVISION.item, and holds:
//
//	colony item 1
//	name "Sunday"
//	picture BASE64
//	data
//	the data, to the end of the file
const (
	extension     = ".item"
	timeLayout    = "20060102-150405.000000000"
	magic         = "colony item"
	formatVersion = 1
)

// MaxData is the most that an item is sure to hold beside its name and picture.
const MaxData = store.MaxStored - 64<<10

// ErrNewer is the error for what a later version of Colony stored. Readers of an item's data wrap it too.
var ErrNewer = errors.New("it needs a newer Colony")

func (k Kind) file(name string) string { return k.folder() + "/" + name + extension }

func randomID() string { return strings.ToLower(rand.Text()[:10]) }

func fileName(changed time.Time, id, revision string) string {
	return changed.UTC().Format(timeLayout) + "_" + id + "_" + revision
}

// parseFileName takes a file that the user has named otherwise for the oldest.
func parseFileName(name string) (changed time.Time, id string) {
	stamp, rest, _ := strings.Cut(name, "_")
	changed, err := time.Parse(timeLayout, stamp)
	id, _, _ = strings.Cut(rest, "_")
	if err != nil || id == "" {
		return time.Time{}, randomID()
	}
	return changed, id
}

func encode(name string, content Content) ([]byte, error) {
	head := fmt.Sprintf("%s %d\nname %q\npicture %s\ndata\n", magic, formatVersion, name,
		base64.StdEncoding.EncodeToString(content.Picture))
	if len(head)+len(content.Data) > store.MaxStored {
		return nil, fmt.Errorf("it is larger than %d MB, and could not be read again", store.MaxStored>>20)
	}
	return append([]byte(head), content.Data...), nil
}

func decode(path string, data []byte) (Record, error) {
	var record Record
	data = textenc.Decode(data)
	for number := 1; ; number++ {
		line, rest, whole := bytes.Cut(data, []byte("\n"))
		text := strings.TrimSpace(string(line))
		var err error
		data = rest
		switch {
		case number == 1:
			err = checkVersion(text)
		case !whole:
			err = errors.New("the file ends before its data")
		case text == "data":
			record.Data, record.HeaderLines = rest, number
			return record, nil
		default:
			err = record.readField(text)
		}
		if err != nil {
			return Record{}, fmt.Errorf("%s:%d: %w", path, number, err)
		}
	}
}

func checkVersion(line string) error {
	text, ok := strings.CutPrefix(line, magic+" ")
	switch version, err := strconv.Atoi(strings.TrimSpace(text)); {
	case !ok || err != nil || version < 1:
		return fmt.Errorf("a stored item begins with \"%s %d\"", magic, formatVersion)
	case version > formatVersion:
		return ErrNewer
	}
	return nil
}

func (r *Record) readField(line string) (err error) {
	key, value, _ := strings.Cut(line, " ")
	value = strings.TrimSpace(value)
	switch key {
	case "":
	case "name":
		if r.Name, err = strconv.Unquote(value); err != nil {
			return errors.New("the name must be in double quotes")
		}
		r.Name = cleanName(r.Name)
	case "picture":
		if r.Picture, err = base64.StdEncoding.DecodeString(value); err != nil {
			r.Picture = nil // the data are worth opening without it
		}
	default:
		return fmt.Errorf("%.40q is not name, picture or data", key)
	}
	return nil
}
