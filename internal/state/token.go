package state

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
)

// TokenFile is the name of the HTTP token in the state directory.
const TokenFile = "http-token"

// MinToken is the length of the shortest token that is accepted.
const MinToken = 16

// ReadToken returns the HTTP token that is kept in root. Its error is [fs.ErrNotExist] if none has been made.
func ReadToken(root string) (string, error) {
	d := newDir(root, "", "")
	data, err := d.Read(TokenFile)
	if err != nil {
		return "", err
	}
	path, token := d.Path(TokenFile), strings.TrimSpace(string(data))
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows":
		return "", fmt.Errorf("other users have access to %s. Delete it to get a new token", path)
	case len(token) < MinToken || len(strings.Fields(token)) > 1:
		return "", fmt.Errorf("%s does not hold a token of %d characters or more. Delete it to get a new one", path, MinToken)
	}
	return token, nil
}

// Token is ReadToken, but makes the token if there is none. Processes that start together get the same one.
func Token(ctx context.Context, root string) (string, error) {
	token, err := ReadToken(root)
	if !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	d := newDir(root, "", "")
	unlock, err := d.Lock(ctx, "http")
	if err != nil {
		return "", err
	}
	defer unlock()
	token, err = ReadToken(root)
	if !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	if err := d.Commit(TokenFile, []byte(rand.Text()+rand.Text()+"\n")); err != nil && !errors.Is(err, ErrUnsynced) {
		return "", err
	}
	return ReadToken(root)
}
