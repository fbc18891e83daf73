package files

import (
	"context"
	"errors"
	"os"
	"testing"
)

func holding(path, text string) File {
	return File{path, func() ([]byte, error) { return []byte(text), nil }}
}

func wantFolder(t *testing.T, entries int, path, text string) {
	t.Helper()
	all, listErr := os.ReadDir(".")
	content, readErr := os.ReadFile(path)
	if err := errors.Join(listErr, readErr); err != nil || len(all) != entries || string(content) != text {
		t.Errorf("the folder has %v, and %s holds %q (%v)", all, path, content, err)
	}
}

func TestOneFailureChangesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(Write(t.Context(), holding("a", "old")), Check("a", "b")); err != nil {
		t.Fatal(err)
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	for _, last := range []File{
		holding("missing/c", "new"),
		holding(".", "new"),
		{"c", func() ([]byte, error) { return nil, errors.New("no content") }},
		{"c", func() ([]byte, error) { interrupt(); return nil, nil }},
	} {
		if Write(interrupted, holding("a", "new"), holding("b", "new"), last) == nil {
			t.Errorf("%s was written", last.Path)
		}
		wantFolder(t, 1, "a", "old")
	}
}

func TestALinkIsFollowedAndAPrivateFileStaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("a", nil, 0o600), os.Symlink("a", "link"), Write(t.Context(), holding("link", "new"))); err != nil {
		t.Fatal(err)
	}
	wantFolder(t, 2, "a", "new")
	if info, err := os.Stat("a"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}
