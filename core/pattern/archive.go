package pattern

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"colony/core/pattern/internal/lex"
)

// maxArchiveFiles bounds the entries of a zip.
const maxArchiveFiles = 10_000

// ChoiceError means that a zip holds several patterns. [Options.Member] chooses one.
type ChoiceError struct {
	Members []string // sorted
}

func (e *ChoiceError) Error() string {
	const most = 12
	names := strings.Join(e.Members[:min(len(e.Members), most)], ", ")
	if len(e.Members) > most {
		names += " and others"
	}
	return fmt.Sprintf("the zip holds %d patterns: choose one of %s", len(e.Members), lex.Printable(names))
}

func isArchive(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// readArchive reads the pattern in a zip, and has its rule looked for among the zip's .rule files.
// Scripts and all other files stay packed.
func readArchive(data []byte, options Options) (*Pattern, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil { // an unsafe name does no harm, since nothing is written
		return nil, fmt.Errorf("damaged zip file: %w", err)
	}
	if len(archive.File) > maxArchiveFiles {
		return nil, fmt.Errorf("the zip has more than the limit of %d files", maxArchiveFiles)
	}
	files := slices.DeleteFunc(slices.Clone(archive.File), func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(path.Base(f.Name), ".") ||
			strings.HasPrefix(f.Name, "__MACOSX/")
	})
	file, err := choosePattern(files, options.Member)
	if err != nil {
		return nil, err
	}
	rules := withExtension(files, ".rule", ".table", ".tree")
	limit, total := uint64(unpackedLimit(len(data))), uint64(0)
	for _, f := range append(rules, file) { // package zip refuses a file that is larger than it says
		total += min(f.UncompressedSize64, limit+1)
		if total > limit {
			return nil, errUnpackedTooLarge
		}
	}
	options.archive = ruleFolder(rules, path.Dir(file.Name))
	p, err := readMember(file, int(limit-total), options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", lex.Printable(file.Name), err)
	}
	return p, nil
}

// readMember reads a file of a zip. If it is compressed again, it may grow by spare bytes.
func readMember(file *zip.File, spare int, options Options) (*Pattern, error) {
	r, err := file.Open()
	if err != nil {
		return nil, fmt.Errorf("damaged zip file: %w", err)
	}
	content, err := io.ReadAll(r)
	if err := errors.Join(err, r.Close()); err != nil {
		return nil, fmt.Errorf("damaged zip file: %w", err)
	}
	return readFile(content, len(content)+spare, options)
}

func withExtension(files []*zip.File, extensions ...string) []*zip.File {
	return slices.DeleteFunc(slices.Clone(files), func(f *zip.File) bool {
		return !slices.Contains(extensions, path.Ext(strings.TrimSuffix(strings.ToLower(f.Name), ".gz")))
	})
}

// choosePattern returns the file of the given name, or else the only pattern. Text counts as one
// only where there is no file in a format of Life programs.
func choosePattern(files []*zip.File, name string) (*zip.File, error) {
	has := func(name string) bool {
		return slices.ContainsFunc(files, func(f *zip.File) bool { return f.Name == name })
	}
	if has("[Content_Types].xml") || has("mimetype") {
		return nil, errors.New("spreadsheets and office documents are not supported: save the sheet as CSV")
	}
	found := withExtension(files, ".rle", ".mc", ".cells", ".lif", ".life", ".mcl", ".l", ".apg", ".walks", ".cubes")
	typed := slices.DeleteFunc(withExtension(files, ".txt", ".csv", ".tsv", ".json", ""), func(f *zip.File) bool {
		base := strings.ToLower(path.Base(f.Name))
		return strings.HasPrefix(base, "readme") || strings.HasPrefix(base, "licen")
	})
	if name != "" {
		all := slices.Concat(found, typed)
		if i := slices.IndexFunc(all, func(f *zip.File) bool { return f.Name == name }); i >= 0 {
			return all[i], nil
		}
		return nil, fmt.Errorf("the zip holds no pattern named %q", name)
	}
	if len(found) == 0 {
		found = typed
	}
	switch len(found) {
	case 0:
		return nil, errors.New("the zip holds no pattern, and scripts in it are never run")
	case 1:
		return found[0], nil
	}
	choice := &ChoiceError{}
	for _, f := range found {
		choice.Members = append(choice.Members, f.Name)
	}
	slices.Sort(choice.Members)
	return nil, choice
}

// ruleFolder returns a folder with all the rules of a zip at its root. Of two with one name, it has
// the one beside the pattern.
func ruleFolder(rules []*zip.File, beside string) fs.FS {
	byName := map[string]*zip.File{}
	for _, f := range rules {
		if name := path.Base(f.Name); byName[name] == nil || path.Dir(f.Name) == beside {
			renamed := *f
			renamed.Name, byName[name] = name, &renamed
		}
	}
	folder := &zip.Reader{}
	for _, f := range byName {
		folder.File = append(folder.File, f)
	}
	return folder
}
