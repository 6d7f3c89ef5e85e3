"""A roster as any format gives it: the words of the file, sorted into warriors but not yet understood."""

import re
from collections.abc import Iterator, Mapping

from attrs import Factory, define

from skirmish import InputError, Where, where_of
from skirmish_rust_cup.careers import CHARACTERISTICS, Characteristic
from skirmish_rust_cup.rosters.spellings import characteristics, heading, key, known

_NOTHING = {"", "none", "na", "nil"}
_YES = {"yes", "y", "true", "x", "1", "oui", "vrai", "ja", "wahr", "si"}
_NO = {"no", "n", "false", "0", "non", "faux", "nein", "falsch", *_NOTHING}
_NUMBER = re.compile(r"(\d{1,3}(?:[, .']\d{3})+|\d{1,9})(?:[.,]0{1,2})?\s*(?:gc|co|xp|pts)?", re.IGNORECASE)
_STAT = re.compile(r"(WS|BS|Ld|Sv|CC|CT|PV|Cd|[MSTWIAFE])(.*)", re.IGNORECASE)
_MAX_MODELS = 2000


@define(kw_only=True)
class Line:
    """One hero, or one group of henchmen."""

    where: Where | None
    name: str = ""
    type: str = ""
    group: str = ""
    count: int = 1
    hero: bool | None = None
    """None leaves it to the type."""
    xp: int | None = None
    misses: int = 0
    stats: dict[Characteristic, str] = Factory(dict)
    maxima: tuple[int, ...] = ()
    save: str = ""
    lists_gear: bool = False
    """Whether the roster says what he carries. If not, he has his type's gear."""
    things: list[str] = Factory(list)
    """Gear, skills, rules and injuries, one each."""
    notes: list[str] = Factory(list)
    remarks: list[str] = Factory(list)
    advances: list[Characteristic] = Factory(list)
    skill_lists: list[str] = Factory(list)

    def __str__(self) -> str:
        return self.name or self.type or "A warrior"

    def take(self, title: str, value: object) -> None:
        """Read one column of a spreadsheet, or one key of a club's entry."""
        what, text = heading(title), text_of(value)
        where = where_of(value) or self.where
        if what in ("name", "type", "group", "save"):
            setattr(self, what, text)
        elif what in ("count", "xp", "misses"):
            self._take_number(what, title, text, where)
        elif what == "stats":
            self._take_stats(value, where)
        elif what in ("gear", "rules", "injuries"):
            self.lists_gear |= what == "gear"
            self.things += items(value)
        elif what == "skill_lists":
            self.skill_lists += items(value)
        elif what in ("hero", "leader", "hired_sword", "large"):
            self._take_flag(what, title, text, where)
        elif what == "rank" and self.take_rank(text):
            pass
        elif what == "notes":
            self.things += [text] if text else []
        elif text:
            (self.remarks if what in ("cost", "gold", "advances") else self.notes).append(f"{title}: {text}")

    def take_rank(self, text: str) -> bool:
        """Read `Hero`, `Henchmen`, `Leader` or `Hired sword`. False if it is none of them."""
        rank = heading(text)
        if rank not in ("hero", "henchman", "leader", "hired_sword"):
            return False
        self.hero = rank in ("hero", "leader")
        self.things += [rank] if rank in ("leader", "hired_sword") else []
        return True

    def _take_number(self, what: str, title: str, text: str, where: Where | None) -> None:
        if what == "misses" and key(text) in _YES | _NO:
            self.misses = int(key(text) in _YES)
        elif key(text):
            setattr(self, what, number(text, f"{self}: {title}", where))
        if self.count > _MAX_MODELS:
            raise InputError(f"{self} has {self.count:,} models; the limit is {_MAX_MODELS:,}.", where)

    def _take_flag(self, what: str, title: str, text: str, where: Where | None) -> None:
        yes = key(text) in _YES or text in ("✓", "✔")
        if not yes and key(text) not in _NO and not self.take_rank(text):
            raise InputError(f"{self}: {title} is '{text}'. Write yes or no.", where)
        if what == "hero" and (yes or key(text) in _NO):
            self.hero = yes
        elif yes:
            self.things.append(what)

    def _take_stats(self, value: object, where: Where | None) -> None:
        """`M4, WS3, ...`, nine bare numbers, or a mapping."""
        self.where = where
        if isinstance(value, Mapping):
            pairs = [(str(name), text_of(each)) for name, each in value.items()]
        else:
            joined = re.sub(r"(?<=[A-Za-z])\s*[:=\s]\s*(?=[\d–-])", "", text_of(value))
            words = [word for word in re.split(r"[,;/|\s]+", joined) if word]
            pairs = [(match[1], match[2]) if (match := _STAT.match(word)) else ("", word) for word in words]
            if len(words) == len(CHARACTERISTICS) and words[0][0].isdecimal():
                pairs = list(zip(CHARACTERISTICS, words, strict=True))
        ours = characteristics(name for name, _ in pairs)
        for name, text in pairs:
            if name in ours and ours[name] not in self.stats:
                self.stats[ours[name]] = text
            elif heading(name) == "save":
                self.save = text
            else:
                problem = "is given twice" if name in ours else "is no characteristic and number"
                raise InputError(f"{self}: '{name}{text}' {problem}. Write M4, WS3, BS3 and so on.", where)


@define(kw_only=True)
class Draft:
    """A whole warband."""

    where: Where
    name: str = ""
    type: str = ""
    gold: int = 0
    shards: int = 0
    stash: list[str] = Factory(list)
    notes: list[str] = Factory(list)
    lines: list[Line] = Factory(list)

    def take(self, title: str, value: object) -> None:
        """Read one thing that is said of the whole warband."""
        what, text = heading(title), text_of(value)
        if what in ("warband", "name"):
            self.name, kind = name_and_type(text)
            self.type = kind or self.type
        elif what in ("warband_type", "type"):
            self.type = text
        elif what in ("gold", "shards"):
            setattr(self, what, number(text, title, where_of(value) or self.where) if key(text) else 0)
        elif what in ("stash", "gear"):
            self.stash += items(value)
        elif what == "notes" and isinstance(value, str):
            self.notes += [line.strip().removeprefix("- ") for line in value.splitlines() if line.strip()]
        elif key(text) not in _NOTHING:
            self.notes.append(f"{title}: {text}")


def text_of(value: object) -> str:
    """Any value as one line of text."""
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {text_of(each)}" for name, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(text_of, value))
    return "" if value is None else " ".join(str(value).split())


def name_and_type(text: str) -> tuple[str, str]:
    """The two parts of `Name (Type)`."""
    match = re.fullmatch(r"(.*?) ?\(((?:[^()]|\([^()]*\))*)\)", text[:500])
    return (match[1], match[2].strip()) if match else (text, "")


def number(text: str, what: str, where: Where | None) -> int:
    """A whole number, perhaps with its unit."""
    match = _NUMBER.fullmatch(text)
    if not match:
        raise InputError(f"{what} is '{text[:60]}', which is not a whole number of 0 or more.", where)
    return int(re.sub(r"\D", "", match[1]))


def items(value: object) -> list[str]:
    """The things in a list, or in text with commas between them."""
    parts = re.findall(r"(?:\([^()]*\)|[^,;|])+", text_of(value))
    return [each for part in parts for each in _apart(part.strip()) if key(each) not in _NOTHING]


def _apart(text: str) -> Iterator[str]:
    """`Sword and shield` is two things, but only if both are known: `Rope & hook` is one."""
    parts = re.split(r" (?:and|&|\+|/) |[+/]", text)
    if not known("gear", text) and all(known("gear", part) or known("trait", part) for part in parts):
        yield from parts
    else:
        yield text
