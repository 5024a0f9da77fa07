"""Reading time grows in step with the text: the longest file allowed costs no more a line than a tenth of it."""

import time

from tests.rules.warlocks.kit import read
from tests.rules.warlocks.language.table import view_of

TARGET = 1.5

TEXTS = {
    "orders": lambda n: ["raise army", "H -> WH", f"donate {1 + n % 9}", "lab in H", "cast kindle"][n % 5],
    "illegal orders": lambda n: f"summon {9 + n} hellhounds",
    "prose": lambda n: f"and so, {n} of the w{'aeiou'[n % 5]}rlocks (all weary) slept",
    "quotations": lambda n: ["raise army", f"> donate {n}", "[quote=Bo]pray[/quote]", f"# donate {n}"][n % 4],
    "marks": lambda n: f"{n} " + "([~*, -> " * 4,
}


def seconds(text):
    start = time.process_time()
    read(view_of(), [], text)
    return time.process_time() - start


def main() -> bool:
    seconds("raise army")
    worst = 0.0
    for name, line in TEXTS.items():
        short, long = (seconds("\n".join(map(line, range(lines)))) for lines in (500, 5000))
        worst = max(worst, ratio := long / short / 10)
        print(f"{name}: 500 lines {short:.2f} s, 5,000 lines {long:.2f} s, cost a line x{ratio:.2f}")
    draft = "raise army\nH -> WH\nEH -> UR\nlab in H\nkeep in WH\nresearch mysticism\ndonate all"
    print(f"an ordinary draft of 7 lines: {min(seconds(draft) for _ in range(20)) * 1000:.1f} ms")
    return worst <= TARGET
