package server

import (
	"bytes"
	"fmt"
	"io"
	"net/http"

	"github.com/tidwall/gjson"
)

// maxBatch is the most messages in a JSON-RPC batch. Its replies are held until the last is ready.
const maxBatch = 100

// batchItems returns the messages of a batch, and nil for a message that came alone.
func batchItems(message []byte) (items [][]byte, err error) {
	if !bytes.HasPrefix(bytes.TrimSpace(message), []byte("[")) {
		return nil, nil
	}
	for _, item := range gjson.ParseBytes(message).ForEach {
		if len(items) == maxBatch {
			return nil, fmt.Errorf("a batch takes at most %d messages", maxBatch)
		}
		items = append(items, []byte(item.Raw))
	}
	return items, nil
}

// limitBatches refuses a long batch before the SDK, which takes any, starts on it.
func limitBatches(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var head bytes.Buffer
		_, _ = head.ReadFrom(io.LimitReader(r.Body, MaxMessage+1)) // the SDK meets the same error, or its own limit
		if _, err := batchItems(head.Bytes()); err != nil {
			http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
			return
		}
		r.Body = io.NopCloser(io.MultiReader(&head, r.Body))
		next.ServeHTTP(w, r)
	})
}
