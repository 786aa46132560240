"""The shape of Europe: a grid of regions, from which every map is drawn.

Two provinces share an edge here exactly when they are neighbours in the rules.
"""

from functools import cache

from empire.rules.europe import NAMES

GRID_WIDTH = 64
IMPASSABLE = "---"

# A line is a row of the grid, west to east. A number is the column where the next region begins.
_ROWS = """
NAO 9 NWG 37 BAR
NAO 4 --- 9 NWG 36 NWY 43 BAR 60 STP
NAO 4 --- 10 NWG 34 NWY 44 STP 48 BAR 56 STP
NAO 5 --- 9 NWG 33 NWY 37 SWE 40 FIN 44 STP 50 BAR 55 STP
NAO 10 NWG 32 NWY 36 SWE 40 FIN 45 STP 48 BAR 53 STP
NAO 11 NWG 30 NWY 35 SWE 39 BOT 41 FIN 46 STP 49 BAR 51 STP
NAO 12 NWG 28 NWY 34 SWE 38 BOT 41 FIN 46 STP
NAO 13 CLY 16 EDI 18 NWG 26 NWY 33 SWE 37 BOT 40 FIN 46 STP
NAO 12 CLY 16 EDI 19 NWG 25 NWY 33 SWE 37 BOT 40 FIN 46 STP
NAO 12 CLY 16 EDI 19 NTH 25 NWY 32 SWE 37 BOT 40 FIN 45 STP
NAO 13 CLY 16 EDI 19 NTH 26 NWY 29 SKA 32 SWE 38 BOT 47 STP
NAO 13 LVP 16 EDI 18 NTH 27 SKA 32 SWE 38 BOT 43 STP 56 MOS
NAO 7 --- 10 NAO 13 LVP 16 YOR 18 NTH 27 SKA 32 SWE 37 BOT 42 LVN 45 STP 52 MOS
NAO 5 --- 10 IRI 13 LVP 16 YOR 19 NTH 28 DEN 31 SKA 32 SWE 36 BAL 39 BOT 41 LVN 46 STP 49 MOS
NAO 5 --- 10 IRI 13 LVP 16 YOR 19 NTH 28 DEN 33 SWE 35 BAL 41 LVN 46 MOS
NAO 4 --- 9 IRI 12 WAL 14 LVP 16 YOR 20 NTH 25 HEL 28 DEN 32 BAL 40 LVN 46 MOS
NAO 4 --- 8 IRI 12 WAL 17 LON 21 NTH 25 HEL 28 DEN 31 BAL 40 LVN 46 MOS
NAO 5 IRI 13 WAL 17 LON 21 NTH 25 HEL 28 KIE 31 BAL 38 PRU 41 LVN 46 MOS
NAO 5 IRI 11 WAL 16 LON 20 NTH 24 HOL 27 KIE 31 BER 35 PRU 41 LVN 45 MOS
MAO 6 IRI 10 WAL 13 ENG 21 NTH 23 HOL 27 KIE 31 BER 35 PRU 40 WAR 45 MOS
MAO 8 ENG 20 BEL 24 HOL 27 KIE 31 BER 35 PRU 39 WAR 45 MOS
MAO 9 ENG 17 PIC 20 BEL 24 RUH 28 KIE 31 BER 34 SIL 39 WAR 45 UKR 51 MOS 58 SEV
MAO 10 BRE 13 ENG 14 BRE 16 PIC 20 BEL 24 RUH 28 MUN 33 SIL 39 WAR 44 UKR 52 SEV
MAO 10 BRE 16 PIC 21 BUR 24 RUH 27 MUN 33 SIL 39 GAL 44 UKR 52 SEV
MAO 12 BRE 16 PAR 20 BUR 26 MUN 32 BOH 37 GAL 45 UKR 51 SEV
MAO 13 BRE 16 PAR 20 BUR 26 MUN 31 BOH 37 GAL 45 UKR 50 SEV
MAO 14 GAS 16 PAR 20 BUR 25 --- 28 MUN 31 BOH 35 VIE 38 GAL 46 UKR 48 SEV 55 BLA 57 SEV
MAO 14 GAS 19 BUR 23 MAR 24 --- 29 TYR 34 VIE 38 BUD 43 GAL 45 RUM 48 SEV 50 BLA 52 SEV 55 BLA 57 SEV
MAO 5 SPA 10 MAO 14 GAS 19 MAR 25 --- 28 TYR 34 VIE 38 BUD 44 RUM 49 BLA 52 SEV 55 BLA 58 SEV
MAO 4 SPA 14 GAS 19 MAR 25 PIE 29 TYR 33 TRI 38 BUD 44 RUM 49 BLA 59 SEV
MAO 4 POR 7 SPA 16 GAS 18 MAR 25 PIE 29 VEN 33 TRI 39 BUD 43 RUM 49 BLA 60 SEV
MAO 4 POR 8 SPA 19 MAR 21 LYO 23 MAR 25 PIE 29 VEN 33 ADR 35 TRI 39 SER 43 RUM 48 BLA 60 ARM
MAO 3 POR 7 SPA 19 LYO 27 TUS 30 VEN 33 ADR 37 TRI 39 SER 44 BUL 48 BLA 54 ANK 57 BLA 59 ARM
MAO 3 POR 7 SPA 17 LYO 24 --- 26 LYO 27 TUS 30 VEN 33 ADR 38 TRI 40 SER 44 BUL 48 BLA 52 ANK 59 ARM
MAO 3 POR 6 SPA 16 LYO 24 --- 26 TYS 27 TUS 30 ROM 32 VEN 34 ADR 39 ALB 42 SER 44 BUL 48 CON 53 ANK 59 ARM
MAO 3 POR 5 SPA 16 WES 23 --- 26 TYS 29 ROM 33 APU 36 ADR 39 ALB 42 GRE 45 BUL 48 CON 53 ANK 58 ARM
MAO 6 SPA 15 WES 24 --- 26 TYS 30 ROM 33 APU 37 ADR 39 ALB 42 GRE 45 AEG 49 CON 53 SMY 59 ARM
MAO 7 SPA 13 WES 24 --- 26 TYS 30 ROM 33 APU 38 ION 40 ALB 41 GRE 45 AEG 49 SMY 59 SYR
MAO 8 WES 25 TYS 32 NAP 36 ION 41 GRE 45 AEG 49 SMY 59 SYR
MAO 8 WES 25 TYS 33 NAP 36 ION 42 GRE 45 AEG 50 SMY 54 EAS 56 SMY 58 EAS 59 SYR
MAO 7 NAF 11 WES 16 NAF 22 TUN 26 TYS 29 --- 33 NAP 36 ION 42 GRE 44 AEG 50 EAS 59 SYR
MAO 6 NAF 22 TUN 27 ION 30 --- 33 ION 45 AEG 49 EAS 55 --- 57 EAS 59 SYR
MAO 5 NAF 22 TUN 27 ION 45 --- 49 EAS 59 SYR
MAO 4 NAF 22 TUN 28 ION 47 EAS 58 SYR
"""  # noqa: E501

# The centre whose owner's colour each of the other lands wears.
_DEPENDENCIES = """
ALB:SER APU:NAP ARM:ANK BOH:VIE BUR:PAR CLY:EDI FIN:STP GAL:BUD GAS:BRE LVN:MOS NAF:TUN PIC:PAR
PIE:VEN PRU:BER RUH:KIE SIL:BER SYR:SMY TUS:ROM TYR:VIE UKR:WAR WAL:LVP YOR:LON
"""
CAPITALS = {pair[:3]: pair[4:] for pair in _DEPENDENCIES.split()}


def _read_row(line: str) -> list[str]:
    words = [*line.split(), str(GRID_WIDTH)]
    row: list[str] = []
    for region, end in zip(words[::2], words[1::2], strict=True):
        row += [region] * (int(end) - len(row))
    return row


GRID = [_read_row(line) for line in _ROWS.strip().splitlines()]
GRID_HEIGHT = len(GRID)


def region_at(x: int, y: int) -> str:
    """Beyond the edge, the edge goes on."""
    return GRID[max(0, min(GRID_HEIGHT - 1, y))][max(0, min(GRID_WIDTH - 1, x))]


@cache
def heart_of(province: str) -> tuple[int, int]:
    """The middle of the most central 3 x 3 squares that it fills, which is room for its label."""
    squares = _squares()[province]
    mid_x, mid_y = (sum(axis) / len(squares) for axis in zip(*squares, strict=True))
    roomy = [
        (x, y)
        for x, y in sorted(squares)
        if all((x + dx, y + dy) in squares for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    ]
    return min(roomy, key=lambda square: (square[0] - mid_x) ** 2 + (square[1] - mid_y) ** 2)


@cache
def _squares() -> dict[str, set[tuple[int, int]]]:
    squares: dict[str, set[tuple[int, int]]] = {region: set() for region in (*NAMES, IMPASSABLE)}
    for y, row in enumerate(GRID):
        for x, region in enumerate(row):
            squares[region].add((x, y))
    return squares
