/** How to read a list. Whatever is left out is guessed. Sheets and columns count from 0, as in the file. */
export interface ListChoices {
  readonly sheet?: number;
  /** What stands between the cells of a line. With `''` a line is one cell, and with `'\n'` two lines are a row. */
  readonly separator?: string;
  /** The label of a Unicode or single-byte encoding, such as `windows-1250`. It applies to bytes alone. */
  readonly encoding?: string;
  /** Whether the row above the first entry holds headings. */
  readonly header?: boolean;
  /** How many rows of titles and headings stand above the first entry. Blank rows do not count. */
  readonly rowsAbove?: number;
  readonly wordColumn?: number;
  readonly clueColumn?: number | null;
  /** Whether every cell is a word, as in `cat, dog, fish`. The columns then do not apply. */
  readonly everyCell?: boolean;
}
