package state

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
)

const saltFile = "salt"

// Tag returns a short name for a secret, for use in a file name. It is keyed with
// a random value that only this directory has, so it gives no way to test a guess.
func (d *Dir) Tag(ctx context.Context, secret string) (string, error) {
	salt, err := d.Read(saltFile)
	if errors.Is(err, fs.ErrNotExist) {
		salt, err = d.makeSalt(ctx)
	}
	mac := hmac.New(sha256.New, salt)
	mac.Write([]byte(secret))
	return hex.EncodeToString(mac.Sum(nil)[:4]), err
}

func (d *Dir) makeSalt(ctx context.Context) ([]byte, error) {
	unlock, err := d.Lock(ctx, saltFile)
	if err != nil {
		return nil, err
	}
	defer unlock()
	salt, err := d.Read(saltFile)
	if !errors.Is(err, fs.ErrNotExist) {
		return salt, err
	}
	salt = []byte(rand.Text())
	d.Cache(saltFile, salt)
	return salt, nil
}
