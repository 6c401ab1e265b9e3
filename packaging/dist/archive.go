package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"path"
	"time"
)

// stamp is every file's time, so that an archive depends on the contents alone.
var stamp = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// tarGz packs the files into the directory top.
func (t tree) tarGz(top string) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	w := tar.NewWriter(compressed)
	for _, name := range t.names() {
		f := t[name]
		if err := w.WriteHeader(&tar.Header{Name: path.Join(top, name), Mode: int64(f.mode()), Size: int64(len(f.data)), ModTime: stamp}); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), compressed.Close())
	return out.Bytes(), err
}

// zip packs the files into the directory top, which can be empty.
func (t tree) zip(top string) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range t.names() {
		header := &zip.FileHeader{Name: path.Join(top, name), Method: zip.Deflate, Modified: stamp}
		header.SetMode(t[name].mode())
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(t[name].data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
