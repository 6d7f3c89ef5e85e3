"""From text to a syntax tree, refusing what is unclear, endless or too large.

expression = target | sum [comparison sum]
sum        = product {("+" | "-") product}
product    = signed {("x" | "/") signed}
signed     = {"+" | "-"} (amount | [amount] pool) [label]
amount     = number | "(" expression ")" | ("min" | "max") "(" expression {"," expression} ")"
pool       = die {re-roll | explosion} {keep} ["cs" match | target]
"""

from __future__ import annotations

from skirmish.core.dice import limits
from skirmish.core.dice.die import FUDGE, Die, listed_die, numbered_die
from skirmish.core.dice.pool import Keep, Match, Pool, Throw, unmatched
from skirmish.core.dice.scanner import Scanner
from skirmish.core.dice.tree import (
    ENDLESS,
    Bracketed,
    Chain,
    Labelled,
    Negated,
    Node,
    Number,
    extreme,
    unbracketed,
)
from skirmish.core.errors import InputError

_TARGET = r"([0-9]+)\s*([+-])(?=\s*(\[[^\]]*\]\s*)?($|[),]))"
_COMPARISON = r"[<>]=?|==?|[≤≥]"
_SPELLINGS = {"≤": "<=", "≥": ">=", "==": "=", "k": "kh", "d": "dl"}
_ONE = Number(1)


def parse(text: str) -> Node:
    if len(text) > limits.MAX_LENGTH:
        raise InputError(
            f"These dice are {len(text):,} characters long, and the limit is {limits.MAX_LENGTH:,}."
        )
    parser = Parser(text)
    if not parser.next:
        raise InputError("No dice were given. Write something like 2D6+1.")
    tree = parser.expression()
    if parser.next:
        raise parser.leftover("+, -, x, / or the end of the dice")
    return unbracketed(tree)


class Parser(Scanner):
    depth = 0
    dice = 0
    rolls = 0.0
    # The pool that was read last, unless another operand or a bracket has followed it.
    bare: Pool | None = None

    def expression(self) -> Node:
        start = self.at
        if self.next.isdigit() and self.peek(_TARGET):
            pool = self.checked(Pool(_ONE, Throw(numbered_die(6)), (), self.target()), start, start)
            pool.text = pool.text.removeprefix("D6 ")
            return self.labelled(pool, self.label())
        left = self.sum()
        at, bare = self.at, self.bare
        sign = self.comparison()
        if not sign:
            return left
        if bare and not bare.test and (bare.kept_bounds()[1] > 1 or bare.throw.explode):
            raise self.unclear_comparison(start, at, sign)
        node = Chain(left, [(sign, self.sum())])
        if self.peek(_COMPARISON):
            raise self.mistake("Compare two things at a time, with brackets around the first comparison.")
        return node

    def unclear_comparison(self, start: int, at: int, sign: str) -> InputError:
        total = self.rewritten(start, at, f"({self.text[start:at].strip()})")
        number = self.peek(r"[0-9]+(?![0-9]|\s*d)")
        if not number:
            return self.mistake(f"Write {total} to compare the total.", at)
        test = f"cs{sign}{number[0]}"
        if sign in (">=", "<=") and self.folded[number.end() :].lstrip()[:1] in ("", ")", ","):
            test = f" {number[0]}{'+' if sign == '>=' else '-'}"
        each = self.rewritten(len(self.text[:at].rstrip()), number.end(), test)
        return self.mistake(
            f"This could mean two things. Write {each} to count the dice that pass, "
            f"or {total} to compare the total.",
            at,
        )

    def sum(self) -> Node:
        start, first, rest = self.at, self.product(), []
        while self.next in ("+", "-"):
            rest.append((self.step(), self.product()))
        return self.bounded(Chain(first, rest), start) if rest else first

    def product(self) -> Node:
        start, first, rest = self.at, self.signed(), []
        size = first.size
        while self.next in ("x", "/"):
            sign = self.take("x|//?")[0]
            at, node = self.at, self.signed()
            if sign == "/" and _can_be_zero(node):
                raise self.mistake(f"This could divide by zero. Divide by max(1,{node.text}) instead.", at)
            size *= max(node.size, 1) if sign == "x" else 1
            if size > limits.MAX_NUMBER:
                raise self.too_large(start)
            rest.append((sign, node))
        return Chain(first, rest) if rest else first

    def signed(self) -> Node:
        negative = False
        while self.next in ("+", "-"):
            negative ^= self.step() == "-"
        start = self.at
        node = _ONE if self.next == "d" else self.amount()
        if self.next == "d":
            node = self.pool(node, start)
        else:
            node, self.bare = self.labelled(node, self.label()), None
        return Negated(node) if negative else node

    def amount(self) -> Node:
        if self.next != "(" and not (self.next == "m" and self.peek(r"(min|max)\s*\(")):
            return Number(self.number("a number or dice such as 2D6"))
        name, opened = self.take("min|max"), self.at
        self.depth += 1
        if self.depth > limits.MAX_DEPTH:
            raise self.mistake(f"Brackets go at most {limits.MAX_DEPTH} deep.")
        self.step()
        nodes = [self.expression()]
        while name and self.take(","):
            nodes.append(self.expression())
        if not self.next:
            raise self.mistake("This bracket is never closed: add a ).", opened)
        if not self.take(r"\)"):
            raise self.leftover("+, -, x, / or a closing bracket")
        self.depth -= 1
        if name and len(nodes) < 2:
            raise self.mistake(f"{name} needs two values or more, as in {name}(D6,D6).", opened)
        return extreme(name, nodes) if name else Bracketed(nodes[0])

    def pool(self, count: Node, start: int) -> Node:
        if count.high < 0:
            raise self.mistake("The number of dice cannot be negative.", start)
        throw = self.throw(self.die())
        keeps = self.keeps()
        label, at, test = self.label(), self.at, None
        if self.next == "c" and self.take("cs"):
            test = self.match("cs")
        elif self.next.isdigit() and self.after_space() and self.peek(_TARGET):
            test = self.target()
        self.bare = self.checked(Pool(count, throw, keeps, test), start, at)
        return self.labelled(self.bare, label or self.label())

    def die(self) -> Die:
        self.step()
        if self.next in ("%", "f"):
            return numbered_die(100) if self.step() == "%" else FUDGE
        if self.next == "{":
            self.step()
            faces = [self.signed_number("a face")]
            while self.take(","):
                faces.append(self.signed_number("a face"))
            if not self.take("}"):
                raise self.expected("a comma or the } that ends the faces")
            return listed_die(faces)
        at, sides = self.at, self.number("the number of faces, as in D6")
        if not 1 <= sides <= limits.MAX_FACES:
            raise self.mistake(f"A die has from 1 to {limits.MAX_FACES:,} faces, not {sides:,}.", at)
        return numbered_die(sides)

    def throw(self, die: Die) -> Throw:
        once: list[Match] = []
        always: list[Match] = []
        at, explode = self.at, ""
        while self.next == "r" or (self.next == "!" and not explode):
            if self.next == "!":
                explode = self.take("!!?")
            elif kind := self.take("r[or]"):
                (once if kind == "ro" else always).append(self.match(kind))
            else:
                ro, rr = (self.rewritten(self.at, self.at + 1, kind) for kind in ("ro", "rr"))
                raise self.mistake(
                    f"This could mean two things. Write {ro} to re-roll once, "
                    f"or {rr} to re-roll until the face is gone."
                )
        throw = Throw(die, once, always, explode)
        if not throw.lasting:
            raise self.mistake("Every face is re-rolled, so this never ends. Use ro to re-roll once.", at)
        rolls = throw.average_rolls()
        if rolls == ENDLESS:
            raise self.mistake("Every roll explodes, so this never ends. Leave out the !.", at)
        if rolls > limits.MAX_ROLLS_PER_DIE:
            raise self.mistake(
                f"This hardly ever ends: a die would be rolled about {rolls:,.0f} times, "
                f"and the limit is {limits.MAX_ROLLS_PER_DIE:,}.",
                at,
            )
        if explode and throw.top < 1:
            raise self.mistake("Only a die whose top face is above 0 can explode.", at)
        return throw

    def keeps(self) -> list[Keep]:
        keeps = []
        while self.next in ("k", "d"):
            if self.after_space() and not self.peek("k|d[hl]"):
                raise self.mistake("Put + before these dice to add them, or write dl to drop the lowest.")
            kind = self.take("[kd][hl]?")
            given = self.peek("[0-9(]") and not (self.after_space() and self.peek(_TARGET))
            if kind == "d" and not given:
                raise self.expected("the number of dice to drop")
            keeps.append(Keep(_SPELLINGS.get(kind, kind), self.amount() if given else _ONE))
        if keeps and self.next in ("r", "!"):
            raise self.mistake("Re-rolls and explosions go before keeping or dropping, as in 4D6ro1kh3.")
        return keeps

    def match(self, kind: str) -> Match:
        sign = self.comparison() or "="
        number = self.signed_number(f"a face after {kind}, as in {kind}1 or {kind}<3")
        return Match.of(sign, number, f"{kind}{'' if sign == '=' and kind != 'cs' else sign}{number}")

    def target(self) -> Match:
        number, sign = self.number("a target"), self.step()
        return Match.of(">=" if sign == "+" else "<=", number, f" {number}{sign}")

    def checked(self, pool: Pool, start: int, test_at: int) -> Pool:
        self.dice += pool.most
        self.rolls += pool.most * pool.throw.average_rolls()
        if self.dice > limits.MAX_DICE:
            raise self.mistake(
                f"That could be {self.dice:,} dice, and the limit is {limits.MAX_DICE:,}.", start
            )
        if self.rolls > limits.MAX_ROLLS:
            raise self.mistake(
                f"With re-rolls and explosions that is about {self.rolls:,.0f} rolls, "
                f"and the limit is {limits.MAX_ROLLS:,}.",
                start,
            )
        if pool.test and not _can_pass(pool.throw, pool.test):
            written = pool.test.text
            sign = {"+": ">=", "-": "<="}.get(written[-1])
            comparison = sign + written[1:-1] if sign else written.removeprefix("cs")
            dice = self.text[start:test_at].strip()
            fix = f" Write {self.rewritten(start, self.at, f'({dice}){comparison}')} to compare the total."
            raise self.mistake(
                f"No face of a {pool.throw.text} can pass {written.strip()}.{fix if dice else ''}", test_at
            )
        self.bounded(pool, start)
        return pool

    def label(self) -> str:
        if self.next != "[":
            return ""
        end = self.text.find("]", self.at)
        if end < 0:
            raise self.mistake("This label is never closed: add a ].")
        label = " ".join(self.text[self.at + 1 : end].split())
        if not label or not label.isprintable():
            raise self.mistake("A label holds plain text, as in 2D6[fire].")
        self.move_to(end + 1)
        return label

    def labelled(self, node: Node, label: str) -> Node:
        return Labelled(node, label) if label else node

    def comparison(self) -> str:
        sign = self.take(_COMPARISON)
        return _SPELLINGS.get(sign, sign)

    def signed_number(self, what: str) -> int:
        return -self.number(what) if self.take("[+-]") == "-" else self.number(what)

    def number(self, what: str) -> int:
        at, digits = self.at, self.take("[0-9]+")
        if not digits:
            raise self.expected(what)
        digits = digits.lstrip("0") or "0"
        if len(digits) > 20 or int(digits) > limits.MAX_NUMBER:
            raise self.too_large(at)
        return int(digits)

    def bounded(self, node: Node, start: int) -> Node:
        if node.size > limits.MAX_NUMBER:
            raise self.too_large(start)
        return node

    def too_large(self, at: int) -> InputError:
        return self.mistake(f"This is too large: numbers and results go up to {limits.MAX_NUMBER:,}.", at)

    def leftover(self, what: str) -> InputError:
        if self.peek(r"[0-9]+\s*[+-]"):
            return self.mistake(
                "A target such as 4+ comes straight after its dice and a space, and ends the expression "
                "or its bracket, as in (6D6 4+)+1."
            )
        if self.peek(r"\.[0-9]"):
            return self.mistake("Dice use whole numbers. For a half, divide: D6/2.")
        return self.expected(what)


def _can_pass(throw: Throw, test: Match) -> bool:
    if throw.explode == "!!" and test.high >= throw.top:
        return True
    if not throw.always and (
        test.low <= throw.top <= test.high or test.low <= throw.die.faces[0] <= test.high
    ):
        return True
    failing = [Match(-ENDLESS, test.low - 1, ""), Match(test.high + 1, ENDLESS, "")]
    return bool(unmatched(throw.die, [*throw.always, *failing]))


def _can_be_zero(node: Node) -> bool:
    if not node.low <= 0 <= node.high:
        return False
    # The bounds straddle zero, but the results may skip it, as those of d{-1,1} do.
    from skirmish.core.dice.odds import solve

    try:
        odds = solve(node, limits.MAX_WORK / 1000)
    except limits.TooMuchWork:
        return True
    return 0 in odds.weights or bool(odds.unresolved)
