package service

import (
	"context"
	"os"

	"github.com/kardianos/service"
)

// Serve calls run. In a service it also answers the service manager, whose stop ends run's context.
func Serve(ctx context.Context, run func(context.Context) int) (status int, err error) {
	if service.Interactive() {
		return run(ctx), nil
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := &program{stop: stop, done: make(chan struct{})}
	p.run = func() {
		defer close(p.done)
		status = run(ctx)
		if ctx.Err() == nil {
			os.Exit(max(status, 1)) // the manager restarts only a service that exits without reporting that it has stopped
		}
	}
	s, err := service.New(p, &service.Config{Name: Name})
	if err != nil {
		return 0, err
	}
	err = s.Run()
	return status, err
}

type program struct {
	run, stop func()
	done      chan struct{}
}

func (p *program) Start(service.Service) error {
	go p.run()
	return nil
}

func (p *program) Stop(service.Service) error {
	p.stop()
	<-p.done
	return nil
}

// CheckOwner has nothing to refuse, since the service logs on as the user who installs it.
func CheckOwner(...string) error { return nil }
