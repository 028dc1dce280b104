package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
)

// detectBytes is how much of a file, past its opening comments, decides the format.
const detectBytes = 1 << 16

// maxHeadings is how many lines of other text may come before a pattern.
const maxHeadings = 6

// detect tells the format from the content.
func detect(text []byte) (Format, error) {
	text = trim(text)
	if len(text) == 0 {
		return "", errors.New("the file is empty")
	}
	if format, err := declared(text); format != "" || err != nil {
		return format, err
	}
	body, blocks := text, false
	for len(body) > 0 && (body[0] == '#' || body[0] == '!') {
		blocks = blocks || bytes.HasPrefix(body, []byte("#P"))
		_, body, _ = bytes.Cut(body, []byte("\n"))
		body = bytes.TrimLeftFunc(body, isBlank)
	}
	body = body[:min(len(body), detectBytes)]
	first, _, _ := bytes.Cut(body, []byte("\n"))
	first = trim(first)

	switch cells := withoutComments(body); {
	case len(body) == 0 && text[0] == '!':
		return Plaintext, nil
	case len(body) == 0:
		return "", errors.New("the file has comments but no pattern")
	case hasHeader(body):
		return RLE, nil
	case isApgcode(first):
		return Apgcode, nil
	case consistsOf(first, ".*") && blocks:
		return Life105, nil
	case consistsOf(first, ".O* \t"), consistsOf(cells, ".O*oXx \t\n") && !consistsOf(cells, "ox \t\n"), text[0] == '!' && !startsPairs(first):
		return Plaintext, nil
	case consistsOf(first, "nsewNSEW,; \t"):
		return Walks, nil
	case looksLikeRLE(first, cells):
		return RLE, nil
	}
	headings := 0
	for line := range bytes.Lines(withoutComments(body)) {
		if headings++; headings > maxHeadings {
			break
		}
		if startsPairs(trim(line)) {
			return Pairs, nil
		}
		if isWalk(line) {
			return Walks, nil
		}
	}
	return "", fmt.Errorf("cannot tell the format of a file that begins %s: expected RLE, plaintext, Life 1.05 or 1.06, "+
		"macrocell, an apgcode, pairs or walks", excerpt(body))
}

// declared recognises the formats that name themselves.
func declared(text []byte) (Format, error) {
	start := strings.ToLower(strings.Join(strings.Fields(string(text[:min(len(text), 20)])), ""))
	for prefix, format := range map[string]Format{"[m2]": Macrocell, "#life1.05": Life105, "#life1.06": Life106, "#mcell": MCell} {
		if strings.HasPrefix(start, prefix) {
			return format, nil
		}
	}
	for prefix, name := range map[string]string{"[m1]": "macrocell version 1", "@rule": "Golly's .rule format", "\x89png": "PNG", "gif8": "GIF"} {
		if strings.HasPrefix(start, strings.ToLower(prefix)) {
			return "", fmt.Errorf("%s is not supported as a pattern", name)
		}
	}
	return "", nil
}

func withoutComments(body []byte) (cells []byte) {
	for line := range bytes.Lines(body) {
		if start := trim(line); len(start) > 0 && start[0] != '#' && start[0] != '!' {
			cells = append(append(cells, start...), '\n')
		}
	}
	return cells
}

func consistsOf(text []byte, allowed string) bool { return len(bytes.TrimLeft(text, allowed)) == 0 }

// hasHeader reports whether some line is the header of an RLE. Lines before it are taken as a title.
func hasHeader(body []byte) bool {
	headings := 0
	for line := range bytes.Lines(body) {
		if line = trim(line); isHeader(line) {
			return true
		}
		if len(line) > 0 && line[0] != '#' && line[0] != '!' {
			headings++
		}
		if headings > maxHeadings || bytes.HasSuffix(line, []byte("o!")) { // the latter ends an RLE that has none
			break
		}
	}
	return false
}

// looksLikeRLE recognises an RLE that has no header.
func looksLikeRLE(first, cells []byte) bool {
	const plain = "0123456789bo.$ \t\n"
	if consistsOf(cells, plain) {
		return bytes.ContainsAny(cells, "bo$")
	}
	line, _, _ := bytes.Cut(first, []byte("!"))
	all, _, ended := bytes.Cut(cells, []byte("!"))
	const states = plain + "ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxyz"
	return consistsOf(line, states) && (ended && consistsOf(all, states) || bytes.Contains(all, []byte("$")) ||
		len(line) > 0 && consistsOf(line, plain) && bytes.ContainsAny(line, "bo"))
}
