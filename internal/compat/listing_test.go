package compat

import (
	"fmt"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A listing has a line for each fact that outside code can rely on, in the form
// "OWNER NAME SORT: DETAIL":
//
//	./scenes New func: func(./scenes.Host) *./scenes.App
//	./internal/sim.Run Score promoted: int
//
// The owner is a package, or a type that another line leads to. A type's label is
// the name that it had when it was listed. It stands for whichever type is now found
// in its places, so a type can move or be renamed as long as those places agree.

// facts maps each "NAME SORT" of an owner to what writes its detail.
type facts map[string]func(*printer) string

func typed(t types.Type) func(*printer) string { return func(p *printer) string { return p.print(t) } }

func text(detail string) func(*printer) string { return func(*printer) string { return detail } }

func packageFacts(pkg *types.Package) facts {
	all := facts{}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			all[name+" const"] = func(p *printer) string { return p.print(object.Type()) + " = " + object.Val().ExactString() }
		case *types.Var:
			all[name+" var"] = typed(object.Type())
		case *types.Func:
			all[name+" func"] = typed(object.Type())
		case *types.TypeName:
			all[name+" type"] = typed(object.Type())
		}
	}
	return all
}

func typeFacts(t *types.Named) facts {
	all := facts{}
	var methods []string
	for sort, receiver := range map[string]types.Type{"pointer-method": types.NewPointer(t), "method": t} {
		for selection := range types.NewMethodSet(receiver).Methods() {
			if method := selection.Obj(); method.Exported() {
				all[method.Name()+" "+sort] = typed(method.Type())
				methods = append(methods, method.Name())
			}
		}
	}
	for _, name := range methods {
		if all[name+" method"] != nil {
			delete(all, name+" pointer-method")
		}
	}
	if t.TypeParams().Len() > 0 {
		all["_ parameters"] = func(p *printer) string { return p.constraints(t.TypeParams()) }
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		all["_ is"] = text("struct")
		if types.Comparable(t) {
			all["_ comparable"] = text("yes")
		}
		for _, name := range fieldNames(under, map[*types.Struct]bool{}) {
			object, path, _ := types.LookupFieldOrMethod(t, true, nil, name)
			if field, ok := object.(*types.Var); ok && len(path) == 1 {
				all[name+" field"] = typed(field.Type())
			} else if ok {
				all[name+" promoted"] = typed(field.Type())
			}
		}
	case *types.Interface:
		all["_ is"] = text("interface")
		if len(methods) == under.NumMethods() { // outside code can implement it, so it may not grow
			all["_ requires"] = text(strings.Join(slices.Sorted(slices.Values(methods)), " "))
		}
	default:
		all["_ is"] = typed(under)
	}
	return all
}

// fieldNames returns the exported fields of a struct and of those that it embeds.
func fieldNames(s *types.Struct, seen map[*types.Struct]bool) (names []string) {
	seen[s] = true
	for field := range s.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		t := field.Type().Underlying()
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem().Underlying()
		}
		if inner, ok := t.(*types.Struct); ok && field.Embedded() && !seen[inner] {
			names = append(names, fieldNames(inner, seen)...)
		}
	}
	return names
}

// printer writes types with no aliases and no names of parameters.
type printer struct {
	// label names one of the module's own types, which is behind a pointer or not.
	label func(t *types.Named, pointed bool) string
}

func (p *printer) print(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return p.named(t, false)
	case *types.Pointer:
		if named, ok := types.Unalias(t.Elem()).(*types.Named); ok {
			return "*" + p.named(named, true)
		}
		return "*" + p.print(t.Elem())
	case *types.Basic:
		return types.Typ[t.Kind()].Name()
	case *types.TypeParam:
		return fmt.Sprint("$", t.Index())
	case *types.Slice:
		return "[]" + p.print(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), p.print(t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", p.print(t.Key()), p.print(t.Elem()))
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + p.print(t.Elem())
	case *types.Signature:
		return p.signature(t)
	case *types.Struct:
		return "struct{" + join(slices.Collect(t.Fields()), func(f *types.Var) string { return f.Name() + " " + p.print(f.Type()) }) + "}"
	case *types.Interface:
		methods := join(slices.Collect(t.ExplicitMethods()), func(m *types.Func) string { return m.Name() + " " + p.print(m.Type()) })
		return "interface{" + strings.TrimSpace(methods+" "+join(slices.Collect(t.EmbeddedTypes()), p.print)) + "}"
	case *types.Union:
		return join(slices.Collect(t.Terms()), func(term *types.Term) string {
			return map[bool]string{true: "~"}[term.Tilde()] + p.print(term.Type())
		})
	default:
		panic(fmt.Sprintf("compat: cannot print a %T", t))
	}
}

func (p *printer) named(t *types.Named, pointed bool) string {
	name := t.Obj().Name()
	if pkg := t.Obj().Pkg(); pkg != nil && strings.HasPrefix(pkg.Path(), module+"/") {
		name = p.label(t.Origin(), pointed)
	} else if pkg != nil {
		name = pkg.Path() + "." + name
	}
	if t.TypeArgs().Len() > 0 {
		name += "[" + join(slices.Collect(t.TypeArgs().Types()), p.print) + "]"
	}
	return name
}

func (p *printer) signature(s *types.Signature) string {
	variable := func(v *types.Var) string { return p.print(v.Type()) }
	out := "func" + p.constraints(s.TypeParams()) + "(" + join(slices.Collect(s.Params().Variables()), variable)
	if s.Variadic() {
		out += "..."
	}
	results := join(slices.Collect(s.Results().Variables()), variable)
	if s.Results().Len() > 1 {
		results = "(" + results + ")"
	}
	return strings.TrimSpace(out + ") " + results)
}

func (p *printer) constraints(list *types.TypeParamList) string {
	if list.Len() == 0 {
		return ""
	}
	return "[" + join(slices.Collect(list.TypeParams()), func(t *types.TypeParam) string { return p.print(t.Constraint()) }) + "]"
}

func join[T any](items []T, show func(T) string) string {
	var shown []string
	for _, item := range items {
		shown = append(shown, show(item))
	}
	return strings.Join(shown, ", ")
}

func pathOf(pkg *types.Package) string { return "." + strings.TrimPrefix(pkg.Path(), module) }

func labelOf(t *types.Named) string { return pathOf(t.Obj().Pkg()) + "." + t.Obj().Name() }

// listing returns the facts of some packages, and of each type that they lead to.
func listing(public []*types.Package) (lines []string) {
	var reached []*types.Named
	byValue, declaring := map[*types.Named]bool{}, false
	p := &printer{func(t *types.Named, pointed bool) string {
		if !slices.Contains(reached, t) {
			reached = append(reached, t)
		}
		byValue[t] = byValue[t] || !pointed && !declaring
		return labelOf(t)
	}}
	add := func(owner string, all facts) {
		for key, detail := range all {
			declaring = strings.HasSuffix(key, " type")
			lines = append(lines, owner+" "+key+": "+detail(p))
		}
	}
	for _, pkg := range public {
		add(pathOf(pkg), packageFacts(pkg))
	}
	for done := 0; done != len(reached); done++ { // which grows
		add(labelOf(reached[done]), typeFacts(reached[done]))
	}
	for _, t := range reached {
		if !byValue[t] { // only pointers to it are compared, so it may gain any field
			lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, labelOf(t)+" _ comparable") })
		}
	}
	slices.Sort(lines)
	return lines
}

var labels = regexp.MustCompile(`\./[\w/]+\.\w+`)

// standIns are the sorts that can do all that another can.
var standIns = map[string]string{"func": "var", "promoted": "field", "pointer-method": "method"}

// breaks returns each line of a listing that is no longer true of some packages.
func breaks(lines []string, public []*types.Package) (faults []string) {
	owners, bound := map[string]facts{}, map[string]*types.Named{}
	for _, pkg := range public {
		owners[pathOf(pkg)] = packageFacts(pkg)
	}
	judge := func(line string, all facts) {
		head, want, _ := strings.Cut(line, ": ")
		words := strings.Fields(head)
		detail := all[words[1]+" "+words[2]]
		if detail == nil {
			detail = all[words[1]+" "+standIns[words[2]]]
		}
		if detail == nil {
			faults = append(faults, line+"\n\tis gone")
			return
		}
		wanted, trial := labels.FindAllString(want, -1), maps.Clone(bound)
		got := detail(&printer{func(t *types.Named, _ bool) (label string) {
			if len(wanted) == 0 {
				return labelOf(t)
			}
			label, wanted = wanted[0], wanted[1:]
			if trial[label] != nil && trial[label] != t {
				return fmt.Sprintf("%s (elsewhere %s)", labelOf(t), labelOf(trial[label]))
			}
			trial[label] = t
			return label
		}})
		if got != want {
			faults = append(faults, line+"\n\tis now "+got)
			return
		}
		bound = trial
	}
	// A type's lines wait until another line has shown which type it now is.
	for before := -1; len(lines) != before; {
		before = len(lines)
		var waiting []string
		for _, line := range lines {
			owner, _, _ := strings.Cut(line, " ")
			if owners[owner] == nil && bound[owner] != nil {
				owners[owner] = typeFacts(bound[owner])
			}
			if owners[owner] == nil {
				waiting = append(waiting, line)
			} else {
				judge(line, owners[owner])
			}
		}
		lines = waiting
	}
	for _, line := range lines {
		owner, _, _ := strings.Cut(line, " ")
		faults = append(faults, owner+"\n\tcannot be reached")
	}
	return slices.Compact(faults)
}
