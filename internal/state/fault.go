package state

// An Op is one step of reading or writing a file.
type Op string

// The steps that can fail.
const (
	OpRead   Op = "read"
	OpWrite  Op = "write"
	OpSync   Op = "sync"
	OpRename Op = "rename"
	OpRemove Op = "remove"
)

// A Fault is asked before each step, and makes it fail by returning an error.
// The name of the directory itself is ".".
type Fault func(op Op, name string) error

// Inject makes the disk fail as a test wants it to. Nil ends that.
func (d *Dir) Inject(fault Fault) { d.fault.Store(&fault) }

func (d *Dir) inject(op Op, name string) error {
	if fault := d.fault.Load(); fault != nil && *fault != nil {
		return (*fault)(op, name)
	}
	return nil
}
