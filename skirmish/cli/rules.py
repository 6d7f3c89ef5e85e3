"""`skirmish rules`."""

from typing import Annotated

from typer import Argument, Option

from skirmish.cli import flags
from skirmish.cli.plugins import in_force, library, warn_all
from skirmish.cli.subjects import first_host
from skirmish.core.data_files import SECTIONS
from skirmish.core.errors import InputError
from skirmish.core.library import HOUSE
from skirmish.core.names import bare, fold, listed, owner, unknown
from skirmish.core.rulebook import Rulebook
from skirmish.core.rules import Rules
from skirmish.files.layers import Flags
from skirmish.files.scenarios import load_scenario
from skirmish.views import console, reference_text
from skirmish.views.reference import HEADINGS, Entry, entry, names_in, plugin_data, plugin_summary

_KINDS = {fold(heading): kind for kind, heading in HEADINGS.items()} | {"addons": "add_on"}


def command(
    words: Annotated[
        list[str] | None,
        Argument(
            metavar="[NAME]",
            show_default=False,
            help="A plugin, anything that one supplies, a rule's id, or a kind such as `tables`.",
        ),
    ] = None,
    markdown: Annotated[
        bool, Option("--markdown", help="Print a plugin's rules as a Markdown table.")
    ] = False,
    schema: Annotated[bool, Option("--schema", help="Print the JSON Schema of scenario files.")] = False,
    html: Annotated[
        str | None,
        Option("--html", metavar="FILE", help="Write a reference sheet for a rule set or a scenario."),
    ] = None,
    layers: flags.With = None,
    options: flags.Set = None,
    use: flags.Use = None,
    add: flags.Add = None,
    host: flags.Host = "",
    as_json: flags.Json = False,
) -> None:
    """List the plugins, or look up anything that one supplies.

    \b
    skirmish rules
    skirmish rules rulings
    skirmish rules melee
    """
    if schema:
        import json

        from skirmish.views.schema import scenario_schema

        console.show(json.dumps(scenario_schema(library()), indent=1))
        return
    shelf = Shelf(Flags(layers, options, use, add, host))
    name = " ".join(words or ()).strip()
    if html is not None:
        path = _write_sheet(name, shelf.layers, html)
        console.show_json({"html": path}) if as_json else console.show(
            f"Wrote the reference sheet to {html}."
        )
        return
    is_plugin = fold(name) in (*library().plugin_names(), library().core.name)
    if markdown:
        if not is_plugin:
            raise InputError(f"--markdown takes a plugin: {listed(library().plugin_names(), 'or')}.")
        console.show_file(reference_text.rules_markdown(shelf.entries("rule", [library().book(name)])))
        return
    if not name:
        books = library().books()[:-1]
        plugins = [plugin_summary(shelf.rules(), book) for book in books]
        data, lines = {"plugins": plugins}, reference_text.plugin_list_lines(plugins)
    elif is_plugin:
        data = plugin_data(shelf.rules(name), library().book(name))
        lines = reference_text.plugin_lines(data)
    elif kind := _KINDS.get(fold(name)):
        data = {"entries": shelf.entries(kind, library().readable(*SECTIONS))}
        lines = reference_text.listing_lines(data["entries"])
    else:
        data = {"entries": shelf.look_up(name)}
        lines = [line for each in data["entries"] for line in ("", *reference_text.entry_lines(each))][1:]
    console.show_json(data) if as_json else console.show(*lines)


def _write_sheet(name: str, layers: Flags, file: str) -> str:
    from skirmish.analysis.idle import idleness
    from skirmish.core.muster import muster
    from skirmish.views.html.pages import write_page
    from skirmish.views.html.sheet import reference_sheet

    if not (name or layers.rules or layers.files):
        raise InputError(
            f"Say whose sheet to write: a scenario, or {listed(library().plugin_names(), 'or')}."
        )
    rules = in_force(name or None, layers).rules
    units = muster(rules).world.units
    warn_all(rules.warnings)
    return str(write_page(file, reference_sheet(rules, units, idleness(rules, units))))


class Shelf:
    """Each plugin's things under its own rules, unless the layers name a host."""

    def __init__(self, layers: Flags) -> None:
        self.layers = layers
        self._rules: dict[str, Rules] = {}

    def rules(self, plugin: str = "") -> Rules:
        """The rules to read a plugin's things under."""
        host = first_host([plugin])
        if host not in self._rules:
            loaded = load_scenario(library(), None, self.layers, host)
            warn_all(() if self._rules else [*loaded.warnings, *loaded.contradictions])
            self._rules[host] = loaded.rules
        return self._rules[host]

    def entries(self, kind: str, books: list[Rulebook]) -> list[Entry]:
        """All of one kind in these plugins."""
        found = {
            name: book for book in reversed(books) for name in names_in(self.rules(book.name), book, kind)
        }
        names = [
            name
            for book in books
            for name in names_in(self.rules(book.name), book, kind)
            if found[name] is book
        ]
        return [entry(self.rules(found[name].name), kind, name) for name in names]

    def look_up(self, name: str) -> list[Entry]:
        """Everything of that name. With `--rules`, the host's own hide the others."""
        plugin = owner(fold(name))
        books = library().readable(*SECTIONS)
        if plugin and plugin != HOUSE:
            books = [library().book(plugin)] if plugin in (*library().plugin_names(), "core") else []
        known: list[str] = []
        found: dict[tuple[str, str], Rulebook] = {}
        for book in books:
            for kind in HEADINGS:
                names = names_in(self.rules(book.name), book, kind)
                known += [each if kind != "rule" else f"{book.name}.{bare(each).upper()}" for each in names]
                alias = kind in ("gear", "type", "trait") and library().search(
                    kind, f"{book.name}.{bare(name)}"
                )
                for each in names:
                    if bare(each) == bare(fold(name)) or each == alias:
                        found.setdefault((kind, each), book)
        if not found:
            raise unknown("name", name, [*library().plugin_names(), *_KINDS, *known])
        own = {key: book for key, book in found.items() if book.name in (fold(self.layers.rules), "core")}
        found = own if self.layers.rules and own else found
        return [self._full(kind, each, book) for (kind, each), book in found.items()]

    def _full(self, kind: str, name: str, book: Rulebook) -> Entry:
        rules = self.rules(book.name)
        found = entry(rules, kind, name)
        if kind == "rule":
            for other in ("ruling", "action", "table", "option"):
                citing = [
                    each["name"] for each in self.entries(other, [book]) if fold(each["rule"]) == bare(name)
                ]
                found["details"] |= {HEADINGS[other].lower(): ", ".join(citing)} if citing else {}
        elif (
            rule := rules.rule(rules.search("rule", found["rule"], book.name) or "")
            if found["rule"]
            else None
        ):
            found["details"][rule.id] = " ".join(rule.text.split())
        return found
