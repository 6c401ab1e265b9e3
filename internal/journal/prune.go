package journal

import (
	"errors"
	"slices"
)

// The limits on finished changes that a journal keeps.
const (
	maxEntries = 200
	maxBytes   = 64 << 20
)

// Prune drops the oldest entries beyond the limits, but none that needs the keeper or is
// staged. It reads them all, so it does nothing until a twentieth of a limit has been added.
func (j *Journal) Prune() error {
	if j.size.Load() < maxBytes/20 {
		return nil
	}
	j.size.Store(0)
	all, err := j.All()
	if err != nil {
		return err
	}
	var count, size int
	for _, e := range slices.Backward(all.Entries) {
		count, size = count+1, size+e.Size
		if (count > maxEntries || size > maxBytes) && !e.NeedsKeeper() && !e.Staged {
			err = errors.Join(err, j.Drop(e.ID))
		}
	}
	if err != nil || len(all.Entries) <= maxEntries {
		return err
	}
	return j.dropOrphans(all.Entries[0].ID)
}

// dropOrphans removes old records without an entry. Records are saved first, so a killed process can leave some.
func (j *Journal) dropOrphans(before string) error {
	names, err := j.dir.Names()
	if err != nil {
		return err
	}
	for _, id := range ids(names, recordsSuffix) {
		if _, hasEntry := slices.BinarySearch(names, prefix+id+entrySuffix); !hasEntry && id < before {
			err = errors.Join(err, j.Drop(id))
		}
	}
	return err
}
