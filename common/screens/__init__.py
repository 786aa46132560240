"""What screens are made of. Each part draws itself at all three terminal levels."""

from common.term.cells import HEIGHT

PROMPT_ROW = HEIGHT - 2  # The row below it is for the kit's warnings.
MARGIN = 2
