// The letters that a language counts as its own, and not as accented forms. Each gets a key.

/** By the rules that first knew them. A released table never changes, since recordings replay by it. */
const ADDED_BY_RULES: readonly Readonly<Record<string, string>>[] = [
  {
    be: 'ёіў',
    cs: 'čřšž',
    da: 'æøå',
    de: 'ß',
    es: 'ñ',
    et: 'šžõäöü',
    fi: 'åäö',
    gl: 'ñ',
    hr: 'čćđšž',
    hu: 'öü',
    is: 'áðéíóúýþæö',
    lt: 'ąčęėįšųūž',
    lv: 'āčēģīķļņšūž',
    mk: 'ѓѕјљњќџ',
    nb: 'æøå',
    nn: 'æøå',
    no: 'æøå',
    pl: 'ąćęłńóśźż',
    ro: 'ăâîșț',
    ru: 'ё',
    sk: 'äčďľňôšťž',
    sl: 'čšž',
    sv: 'åäö',
    tr: 'çğıöşü',
    uk: 'ґєії',
  },
  { fa: 'پچژکگی' },
  {
    az: 'çəğıöşü',
    bs: 'čćđšž',
    eo: 'ĉĝĥĵŝŭ',
    eu: 'ñ',
    fil: 'ñ',
    fo: 'áðíóúýæø',
    ha: 'ɓɗƙƴ',
    ig: 'ịṅọụ',
    kk: 'әғёқңөұүһі',
    ku: 'çêîşû',
    ky: 'ёңөү',
    mn: 'ёөү',
    mt: 'ċġħż',
    se: 'áčđŋšŧž',
    sq: 'çë',
    sr: 'ђјљњћџčćđšž',
    tg: 'ғёӣқӯҳҷ',
    tk: 'çäžňöşüý',
    tl: 'ñ',
    tt: 'әёҗңөүһ',
    ur: 'پٹچڈڑژکگںہھیے',
    yo: 'ẹọṣ',
  },
];

export function ownLettersOf(language: string, rules: number): string {
  const [code = ''] = language.split('-');
  return ADDED_BY_RULES.slice(0, rules).find((table) => Object.hasOwn(table, code))?.[code] ?? '';
}
