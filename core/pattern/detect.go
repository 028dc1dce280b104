package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/core/pattern/internal/lex"
	"colony/core/pattern/internal/typed"
)

// detectBytes is how much of a file, past its opening comments, decides among the formats of programs.
const detectBytes = 1 << 16

// maxHeadings is how many lines of other text may come before an RLE.
const maxHeadings = 6

// detect tells the formats of programs from the content, and whether the file declares its own. It
// returns "" for a typed file. The reader of the format must then account for every line.
func detect(text []byte) (format Format, declared bool, err error) {
	whole := text
	text = lex.Trim(text)
	if len(text) == 0 {
		return "", false, errors.New("the file is empty")
	}
	if format, err := bySignature(text); format != "" || err != nil {
		return format, true, err
	}
	if text[0] == 'P' && pbmHeader().Match(whole[:min(len(whole), detectBytes)]) {
		return PBM, true, nil
	}
	body, blocks := text, false
	for len(body) > 0 && (body[0] == '#' || body[0] == '!') {
		blocks = blocks || bytes.HasPrefix(body, []byte("#P"))
		_, body, _ = bytes.Cut(body, []byte("\n"))
		body = bytes.TrimLeftFunc(body, lex.IsBlank)
	}
	body = body[:min(len(body), detectBytes)]
	header, lines := contentLines(body)

	switch start := startOfRuns(lines); {
	case typed.IsObject(text):
		return "", false, nil
	case header >= 0 && isRLEBody(lines[header], lines[header+1:], body):
		return RLE, true, nil
	case len(lines) > 0 && isApgcode(lines[0]):
		return Apgcode, true, nil
	case len(lines) > 0 && blocks && lex.ConsistsOf(lines[0], ".*"):
		return Life105, false, nil
	case (start != 0 || text[0] == '!' || bytes.ContainsRune(body, '.')) && isPlaintext(whole):
		if text[0] != '!' && len(lines) == 1 && len(lines[0]) >= 9 { // it may be a whole field
			return "", false, nil
		}
		return Plaintext, text[0] == '!', nil
	case start >= 0:
		complete := bytes.ContainsRune(body, '!') && (len(lines) == 1 || bytes.ContainsRune(body, '$'))
		return RLE, start == 0 && complete, nil
	case areWalks(lines):
		return Walks, false, nil
	}
	return "", false, nil
}

// bySignature recognises the formats that name themselves.
func bySignature(text []byte) (Format, error) {
	start := strings.ToLower(strings.Join(strings.Fields(string(text[:min(len(text), 20)])), ""))
	for prefix, format := range map[string]Format{
		"[m2]": Macrocell, "#life1.05": Life105, "#life1.06": Life106, "#mcell": MCell,
	} {
		if strings.HasPrefix(start, prefix) {
			return format, nil
		}
	}
	for prefix, name := range map[string]string{
		"[m1]": "macrocell version 1", "@rule": "Golly's .rule format",
		"\x89png": "PNG", "gif8": "GIF", "\xff\xd8\xff": "JPEG", "%pdf": "PDF",
	} {
		if strings.HasPrefix(start, strings.ToLower(prefix)) {
			return "", fmt.Errorf("%s is not supported as a pattern", name)
		}
	}
	return "", nil
}

// contentLines returns the lines that are neither blank nor comments, and which of them is the header of an RLE, or −1.
func contentLines(body []byte) (header int, lines [][]byte) {
	header, ended := -1, false
	for line := range bytes.Lines(body) {
		line = lex.Trim(line)
		if len(line) == 0 || line[0] == '#' || line[0] == '!' {
			continue
		}
		if header < 0 && !ended && len(lines) <= maxHeadings && isHeader(line) {
			header = len(lines)
		}
		ended = ended || bytes.HasSuffix(line, []byte("o!")) // an RLE that has no header
		lines = append(lines, line)
	}
	return header, lines
}

// isRLEBody tells the cells of an RLE from a grid or a list beneath a line such as "x = 3, y = 3".
func isRLEBody(header []byte, lines [][]byte, body []byte) bool {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line []byte) bool {
		return isHeader(line) && !bytes.ContainsAny(line, "$!")
	})
	if _, cells, _ := bytes.Cut(body, header); bytes.ContainsAny(cells, "$!") || bytes.ContainsAny(header, "$!") {
		return true
	}
	// It is an empty pattern, unless there are rows that begin with #, or a cell such as x=1, y=2 on each line.
	if len(lines) == 0 {
		return !bytes.Contains(body, []byte("\n#")) && bytes.Count(body, []byte("y")) < 2
	}
	wrapped := len(lines[0]) >= wrappedLength && lines[0][0] == 'b'
	return bytes.ContainsAny(lines[0], "boxAB") &&
		(len(lines) == 1 || wrapped || countedRun().Match(bytes.Join(lines, []byte("\n"))))
}

var countedRun = lex.Regexp(`[2-9][boAB]`)

const (
	plainRunSymbols = "0123456789bo.$ \t"
	runSymbols      = plainRunSymbols + "ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxyz"

	// wrappedLength is the least length of a line that a program has broken.
	wrappedLength = 60
)

// startOfRuns returns the first line of an RLE that has no header, or −1. Several short lines with
// no $ among them are rows of a grid.
func startOfRuns(lines [][]byte) int {
	for start := range min(len(lines), maxHeadings+1) {
		cells, _, ended := bytes.Cut(bytes.Join(lines[start:], nil), []byte("!"))
		first, _, endsAtOnce := bytes.Cut(lines[start], []byte("!"))
		plain, rows := lex.ConsistsOf(first, plainRunSymbols), bytes.ContainsRune(cells, '$')
		oneLine := endsAtOnce || start == len(lines)-1 && start == 0 || ended && (plain || len(first) >= wrappedLength)
		counted := bytes.ContainsAny(cells, "23456789")
		isProse := !plain && !bytes.ContainsAny(first, "0123456789$") &&
			(!endsAtOnce || bytes.ContainsFunc(first, lex.IsBlank))
		switch {
		case !lex.ConsistsOf(first, runSymbols), isProse:
		case !bytes.ContainsAny(cells, "boABCDEFGHIJKLMNOPQRSTUVWXxyz"):
		case bytes.ContainsFunc(cells, lex.IsBlank) && !rows && !ended && !counted: // a spaced row of a grid
		case rows && (ended || plain || start == 0 && counted),
			oneLine && (ended && (start == 0 || plain) || plain && bytes.ContainsRune(cells, 'o')):
			return start
		}
	}
	return -1
}

// isPlaintext reports whether every line is a comment or a row in the symbols of plaintext, which
// leave no doubt about which cells are alive and where they are.
func isPlaintext(text []byte) bool {
	var seen [256]bool
	indent, ragged := -1, false
	for line := range bytes.Lines(text) {
		row := lex.Trim(line)
		switch {
		case len(row) == 0:
		case row[0] == '!':
			seen['!'] = true
		case row[0] == '#' && lex.Word().Match(row):
		case !lex.ConsistsOf(row, ".O*oXx"):
			return false
		default:
			for _, c := range row {
				seen[c] = true
			}
			own := lex.Indent(line)
			indent, ragged = own, ragged || indent >= 0 && own != indent
		}
	}
	living := len(slices.DeleteFunc([]byte("O*oXx"), func(c byte) bool { return !seen[c] }))
	if indent < 0 {
		return seen['!']
	}
	return seen['.'] && (living > 0 || !ragged) || living == 1 && !ragged
}

// areWalks reports whether most lines are walks, or would be but for a slip.
func areWalks(lines [][]byte) bool {
	first := slices.IndexFunc(lines, isWalk)
	if first < 0 {
		return len(lines) > 0 && lex.ConsistsOf(lines[0], "nsewNSEW") && len(lines[0]) > 1
	}
	walks := 0
	for _, line := range lines[first:] {
		if bytes.ContainsAny(line, "ewEW") && mostlySteps(line) && !bytes.ContainsAny(line, ".#*0") {
			walks++
		}
	}
	return first <= maxHeadings && 2*walks > len(lines)-first
}
