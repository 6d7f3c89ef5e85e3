"""A draft, understood: each line becomes one entry of a scenario's side."""

import re
from pathlib import PurePath
from typing import Any

from attrs import Factory, define, evolve

from skirmish import InputError, Rules
from skirmish_rust_cup.book import book
from skirmish_rust_cup.careers import CHARACTERISTICS, Characteristic
from skirmish_rust_cup.gear import Armour, Weapon
from skirmish_rust_cup.rosters.drafts import Draft, Line
from skirmish_rust_cup.rosters.spellings import characteristic, family, key, known

_PLAIN = "warrior"
_RACES = {"skaven": "skaven", "orcs": "orc"}
_PREFIXES = {"witch_hunters": "witch hunter", "orcs": "orc"}
_COUNTS = {"two": 2, "three": 3, "pair of": 2}
_SEVERAL = re.compile(
    r"(?P<before>[1-9]|two|three|pair of) ?[x×]? (?P<first>.+)"
    r"|(?P<last>.+?) ?\(?(?:[x×] ?|\()(?P<after>[1-9])\)?",
    re.IGNORECASE,
)
_ADVANCE = re.compile(r"(?:\+ ?1|1 ?\+) ?(\D+)|(\D+?) ?\+ ?1")
_SCORE = re.compile(r"\+?(\d{1,2})(?:[.,]0+)? ?[\"”″]?")
_DICE = re.compile(r"([1-6]?) ?[DW]6 ?[\"”″]?", re.IGNORECASE)
_HIGHEST = 20


@define
class _Recruit:
    """A line, with its words looked up."""

    line: Line
    type: str
    role: str
    stats: dict[Characteristic, int | str]
    traits: list[str]
    gear: list[str] = Factory(list)
    injuries: list[str] = Factory(list)
    notes: list[str] = Factory(list)


def enlist(draft: Draft, rules: Rules) -> dict[str, Any]:
    """The side that a draft describes."""
    recruits = [_recruit(line, family(draft.type), rules) for line in draft.lines if line.count]
    if not recruits:
        raise InputError("This Mordheim roster has no warriors. Add some, and save it again.", draft.where)
    _appoint_leader(recruits, rules)
    name = draft.name or PurePath(draft.where.file).name.partition(".")[0] or "Warband"
    kept = {"warband": draft.type, "gold": draft.gold, "shards": draft.shards}
    kept |= {"stash": draft.stash, "notes": draft.notes}
    side = {field: value for field, value in kept.items() if value}
    units = [_entry(recruit, family(draft.type)) for recruit in recruits]
    return {"name": name, **side, "units": units}


def _recruit(line: Line, warband: str, rules: Rules) -> _Recruit:
    kind = _type(line.type or line.name, warband)
    if not kind and (missing := [name for name in CHARACTERISTICS if name not in line.stats]):
        advice = f"Give the whole profile, since '{line.type or line.name}' is no type that we know."
        raise InputError(f"{line} has no {', '.join(missing)}. {advice}", line.where)
    usual = rules.unit_type(f"{book.name}.{kind or _PLAIN}").fields
    stats = {name: _score(line, name) for name in CHARACTERISTICS if name in line.stats}
    traits = [str(trait) for trait in usual.get("traits", ())]
    recruit = _Recruit(line, kind or _PLAIN, "" if kind else line.type, stats, traits)
    if warband not in ("", "reikland") or line.hero is False:
        _drop(recruit, "reikland_discipline")
    if line.hero is not None:
        _drop(recruit, "hero")
        recruit.traits[:0] = ["hero"] * line.hero
    for thing in line.things:
        _sort(recruit, thing, rules)
    armed = any(isinstance(rules.gear(_qualified(name)), Weapon) for name in recruit.gear)
    if not line.lists_gear and not recruit.gear:
        recruit.gear = [str(name) for name in usual.get("gear", ())]
    elif not armed and "dagger" in usual.get("gear", ()) and "natural_weapons" not in recruit.traits:
        # Rosters often leave out the free dagger.
        recruit.gear.append("dagger")
    _check_save(recruit, rules)
    return recruit


def _type(name: str, warband: str) -> str | None:
    name = re.sub(r"(?i)\bor(?:k|que)", "orc", name)
    return known("type", f"{_PREFIXES.get(warband, '')} {name}") or known("type", name) if name else None


def _score(line: Line, name: Characteristic) -> int | str:
    text = line.stats[name].strip()
    if (plain := _SCORE.fullmatch(text)) and int(plain[1]) <= _HIGHEST:
        return int(plain[1])
    if name == "M" and (dice := _DICE.fullmatch(text)):
        return f"{dice[1]}D6"
    if name == "BS" and text in ("-", "–", "—"):
        return 0
    raise InputError(
        f"{line}: {name} is '{text[:60]}', which is not a number from 0 to {_HIGHEST}.", line.where
    )


def _sort(recruit: _Recruit, thing: str, rules: Rules) -> None:
    """File one thing as gear, a trait, an injury or an advance; failing that, as a note."""
    count, name = 1, thing
    if not _gear(thing, rules) and (several := _SEVERAL.fullmatch(thing[:200])):
        amount = (several["before"] or several["after"]).lower()
        count, name = _COUNTS.get(amount) or int(amount), several["first"] or several["last"]
    advance = _ADVANCE.fullmatch(thing[:200])
    if gear := _gear(name, rules):
        recruit.gear += [gear] * count
    elif injury := known("injury", name):
        recruit.injuries += [injury] * count
    elif (trait := known("trait", thing)) and not known("note", thing):
        recruit.traits.append(trait)
    elif rules.named_by_house_rule("trait", thing):
        recruit.traits.append(thing)
    elif advance and (raised := characteristic(advance[1] or advance[2])):
        recruit.line.advances.append(raised)
    else:
        recruit.notes.append(thing)


def _gear(name: str, rules: Rules) -> str | None:
    """A scenario's own gear comes first. A price or `(free)` after the name is passed over."""
    plain = re.sub(r"(?i)\((?:free|gratuite?|\d+ ?gc)\)", "", name)
    return rules.search("gear", f"house.{plain.strip()}") or known("gear", plain)


def _check_save(recruit: _Recruit, rules: Rules) -> None:
    """A save that his known armour does not give must come from something unknown, so it is noted."""
    stated = key(recruit.line.save)
    worn = [each for name in recruit.gear if isinstance(each := rules.gear(_qualified(name)), Armour)]
    steps = max((each.save for each in worn if not each.shield), default=0) + any(
        each.shield for each in worn
    )
    if stated not in ("", "0", str(7 - steps)):
        recruit.notes.append(f"Sv {recruit.line.save}")


def _appoint_leader(recruits: list[_Recruit], rules: Rules) -> None:
    """Exactly one leads: whom the roster names, else a leader by type, else the highest Ld."""

    def claim(recruit: _Recruit) -> tuple[int, ...]:
        named = any(known("trait", thing) == "leader" for thing in recruit.line.things)
        may_lead = not {"fanatical", "hired_sword"} & set(recruit.traits)
        usual = rules.unit_type(_qualified(recruit.type)).fields.get("Ld", 7)
        rank = ("leader" in recruit.traits, may_lead, "hero" in recruit.traits)
        return named, *rank, int(recruit.stats.get("Ld", usual)), recruit.line.xp or 0

    leader = max(recruits, key=claim)
    if "leader" in leader.traits:
        leader.traits.insert(0, "hero")
    for recruit in recruits:
        if recruit is not leader and claim(recruit)[0]:
            recruit.notes.append("a second Leader")
        _drop(recruit, "leader")
    if leader.line.count > 1:
        rest = evolve(leader, line=evolve(leader.line, count=leader.line.count - 1), traits=[*leader.traits])
        recruits.insert(recruits.index(leader) + 1, rest)
        leader.line = evolve(leader.line, count=1, name=f"{leader.line} leader")
    leader.traits.insert(int("hero" in leader.traits), "leader")


def _entry(recruit: _Recruit, warband: str) -> dict[str, Any]:
    line = recruit.line
    fields: dict[str, Any] = {
        "name": line.name or line.type,
        "type": recruit.type,
        "count": line.count if line.count > 1 else None,
        "group": line.group,
        "role": recruit.role,
        "race": _RACES.get(warband) if recruit.role else None,
        "xp": line.xp,
        **{str(name): value for name, value in recruit.stats.items()},
        "gear": [name.removeprefix("house.") for name in recruit.gear],
        "traits": list(dict.fromkeys(recruit.traits)),
        "advances": line.advances,
        "injuries": recruit.injuries,
        "misses": line.misses or None,
        "skill_lists": [name.lower() for name in line.skill_lists],
        "maxima": list(line.maxima),
        "remarks": line.remarks,
        "notes": [*recruit.notes, *line.notes],
    }
    return {
        field: value
        for field, value in fields.items()
        if value not in (None, "", []) or field in ("gear", "traits")
    }


def _drop(recruit: _Recruit, trait: str) -> None:
    recruit.traits = [each for each in recruit.traits if each != trait]


def _qualified(name: str) -> str:
    return name if name.startswith("house.") else f"{book.name}.{name}"
