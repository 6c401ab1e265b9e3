package ftl

// rowView has the members of all four tables; each uses its own.
type rowView struct {
	Domain   string   `json:"domain,omitempty"`
	Unicode  string   `json:"unicode,omitempty"`
	Address  string   `json:"address,omitempty"`
	Client   string   `json:"client,omitempty"`
	Name     *string  `json:"name,omitempty"`
	Type     string   `json:"type,omitempty"`
	Kind     string   `json:"kind,omitempty"`
	Comment  nullable `json:"comment"`
	Groups   []int    `json:"groups,omitzero"`
	Enabled  *bool    `json:"enabled,omitempty"`
	ID       int      `json:"id"`
	Added    int64    `json:"date_added"`
	Modified int64    `json:"date_modified"`
	*listFigures
	*novelty
}

func (r *row) view() rowView {
	return rowView{
		Type: r.typ, Kind: r.kind, Comment: nullable(r.comment), Groups: append([]int{}, r.groups...),
		Enabled: &r.enabled, ID: r.id, Added: r.added.Unix(), Modified: r.modified.Unix(), novelty: r.novelty,
	}
}

func (r *row) groupView() rowView {
	v := r.view()
	v.Name, v.Groups = &r.name, nil
	return v
}

func (s *Server) clientView(r *row) rowView {
	v := r.view()
	v.Client, v.Name, v.Enabled = r.name, new(s.network.nameOf(r.name)), nil
	return v
}

func (r *row) domainView() rowView {
	v := r.view()
	v.Domain, v.Unicode = r.name, toUnicode(r.name)
	return v
}

func (r *row) listView() rowView {
	v := r.view()
	v.Address, v.listFigures = r.name, &r.download.listFigures
	return v
}

func (s *Server) sendRows(status int, t *table, rows []*row, done *processed) *reply {
	body := struct {
		Groups    []rowView  `json:"groups,omitzero"`
		Clients   []rowView  `json:"clients,omitzero"`
		Domains   []rowView  `json:"domains,omitzero"`
		Lists     []rowView  `json:"lists,omitzero"`
		Processed *processed `json:"processed,omitempty"`
	}{Processed: done}
	switch t {
	case s.db.groups:
		body.Groups = each(rows, (*row).groupView)
	case s.db.clients:
		body.Clients = each(rows, s.clientView)
	case s.db.domains:
		body.Domains = each(rows, (*row).domainView)
	case s.db.lists:
		body.Lists = each(rows, (*row).listView)
	}
	return send(status, body)
}
